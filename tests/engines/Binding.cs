// The C# binding. Its argument is the output of layout.sh.
using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using LibDungeon;

static class Binding
{
    const long U = Level.Unreachable;
    static readonly int[,] A = { { -2, -3, 3 }, { -5, -10, 1 }, { 10, 30, -5 } };
    static readonly int[] Walled = { 0, 9, 9, 0, 0, 9, -4, 0 };

    static void Expect(bool holds, string what = "", [System.Runtime.CompilerServices.CallerLineNumber] int line = 0)
    {
        if (!holds)
            throw new InvalidOperationException($"failed on line {line} {what}");
    }

    static Error Refusal(Action call)
    {
        try
        {
            call();
            return 0;
        }
        catch (DungeonException refusal)
        {
            return refusal.Error;
        }
    }

    public static string Pascal(string name) =>
        string.Concat(name.Split('_').Select(word => char.ToUpperInvariant(word[0]) + word.Substring(1).ToLowerInvariant()));

    static long Declared(string name)
    {
        if (typeof(Level).GetField(Pascal(name)) != null)
            return Convert.ToInt64(typeof(Level).GetField(Pascal(name)).GetRawConstantValue());
        if (typeof(Entity).GetField(Pascal(name)) != null)
            return (int)typeof(Entity).GetField(Pascal(name)).GetRawConstantValue();
        if (Enum.TryParse(Pascal(name.Replace("ANY_WAY", "ANY")), out Way way))
            return (long)way;
        if (name.StartsWith("FOUND_", StringComparison.Ordinal))
            return (long)Enum.Parse<Findings>(Pascal(name.Substring(6)));
        if (name.StartsWith("MARK_", StringComparison.Ordinal))
            return (long)Enum.Parse<RoomMarks>(Pascal(name.Substring(5)));
        if (name == "ONE_WAY" || name == "PART")
            return name == "PART" ? Entity.Part(Way.Up) - 1 : Entity.OneWay(Way.Up, Way.Down) - 18;
        if (typeof(Entity).GetMethod(Pascal(name)) != null)
            return (int)typeof(Entity).GetMethod(Pascal(name)).Invoke(null, new object[] { 0 });
        if (name.StartsWith("ERR_", StringComparison.Ordinal))
            return (long)Enum.Parse<Error>(Pascal(name.Substring(4)));
        if (!name.StartsWith("Dungeon", StringComparison.Ordinal))
            return (int)typeof(Native).GetField(Pascal(name)).GetValue(null);
        string[] parts = name.Split('.');
        Type type = new[] { typeof(Room), typeof(Step), typeof(Native.Options) }.Single(t => "Dungeon" + t.Name == parts[0]);
        return parts.Length == 1 ? Marshal.SizeOf(type) : (long)Marshal.OffsetOf(type, Pascal(parts[1]));
    }

    static void MatchesTheHeader(string layout)
    {
        foreach (string[] entry in File.ReadLines(layout).Select(line => line.Split(' ')))
            Expect(Declared(entry[0]) == long.Parse(entry[1]), entry[0]);
        Expect(Native.OptionsSize == Marshal.SizeOf<Native.Options>());
        // Pinning throws for a type that is not blittable.
        GCHandle.Alloc(new Step[1], GCHandleType.Pinned).Free();
        GCHandle.Alloc(new Native.Options[1], GCHandleType.Pinned).Free();
    }

    static void Answers()
    {
        Expect(Level.MinHp(A) == 7 && Level.MinHp(new[] { int.MinValue }, 1, 1) == 2147483649);
        Expect(new Level(Walled, 2, 1, new Options { Stride = 6 }).Solve() == 5);
        Expect(new Level(A).Route()[3].Room.Equals(new Room(1, 2)));

        var need = new long[3, 3];
        Expect(new Level(A).HpMap(need) == 7 && need[1, 0] == 6 && need[0, 1] == 5);
        var walled = new Level(Walled, 2, 2, new Options { Wall = 9 });
        long[] map = new long[4], answers = new long[2];
        Expect(walled.HpMap(map) == null && map.SequenceEqual(new[] { U, U, U, 1 }));
        Expect(walled.SolveBatch(answers) == 1 && answers.SequenceEqual(new[] { U, 5 }));
        Expect(walled.SolveBatch(default) == 0);
        Expect(Level.Version.Split('.').Length == 3 && Level.Simd.Length > 0);
    }

    static bool IsOutOfRange(Action call)
    {
        try
        {
            call();
            return false;
        }
        catch (ArgumentOutOfRangeException)
        {
            return true;
        }
    }

    static void Entities()
    {
        int[,] risky = { { Entity.Key(0), Entity.Entrance, Entity.OneWay(Way.Right, Way.Right), Entity.Door(0), Entity.Part(Way.Left), 0 } };
        var level = new Level(risky, new Options { Movement = Movement.FourWay, Entities = true, Entrance = true });
        Expect(level.Audit() == Findings.SoftLock);
        var options = new Options { Keys = { [9] = 1 } };
        Expect(options.Keys[9] == 1 && options.Keys[1] == 0);
        Expect(IsOutOfRange(() => options.Keys[16] = 1) && IsOutOfRange(() => options.Keys[0] = 256));
    }

    static void Refusals()
    {
        Expect(Refusal(() => Level.MinHp(new int[0, 3])) == Error.Empty);
        Expect(Refusal(() => Level.MinHp(Walled, -1, 2)) == Error.TooLarge);
        Expect(Refusal(() => Level.MinHp(Walled, 3, 3)) == Error.Buffer);
        Expect(Refusal(() => new Level(Walled, int.MaxValue, int.MaxValue).Route()) == Error.Buffer);
        Expect(Refusal(() => new Level(A, new Options { Stride = 4 }).Solve()) == Error.Buffer);
        Expect(Refusal(() => new Level(A, new Options { Stride = -1 }).Solve()) == Error.Options);
        Expect(Refusal(() => new Level(A, new Options { Start = new Room(-1, 0) }).Solve()) == Error.OutOfBounds);
        Expect(Refusal(() => new Level(A, new Options { Movement = (Movement)4 }).Solve()) == Error.Options);
        Expect(Refusal(() => new Level(A).Route(new Step[4])) == Error.Buffer);
        Expect(Refusal(() => new Level(A).HpMap(new long[1, 9])) == Error.Buffer);
        Expect(Refusal(() => new Level(A).SolveBatch(new long[2])) == Error.Buffer);
    }

    static long GarbageOfEveryCall(Step[] steps, long[,] need, long[] answers)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 1000; i++)
        {
            var level = new Level(A, new Options { Wall = 9, Goal = new Room(2, 2) });
            Expect(level.Solve() == 7 && level.Route(steps) == 5 && level.HpMap(need) == 7 && level.SolveBatch(answers) == 1);
        }
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    static void Main(string[] arguments)
    {
        MatchesTheHeader(arguments[0]);
        foreach (string line in Cases.Lines)
            Expect(Cases.Passes(line), line);
        Answers();
        Entities();
        Refusals();
        Expect(GarbageOfEveryCall(new Step[5], new long[3, 3], new long[1]) == 0);
    }
}
