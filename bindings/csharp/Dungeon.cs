// The dungeon library for C#: the least health needed to cross a grid of traps and potions.
// Drop this file and the native library into a Unity, Godot or .NET project. It needs .NET
// Standard 2.1, and no unsafe code. MIT licence.

using System;
using System.Runtime.InteropServices;

namespace LibDungeon
{
    /// <summary>A place in a level, counted from 0 at the top-left.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Room
    {
        public int Row;
        public int Col;

        public Room(int row, int col)
        {
            Row = row;
            Col = col;
        }

        public override string ToString() => $"({Row},{Col})";
    }

    /// <summary>One room of a route, with the health on entering and on leaving it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Step
    {
        public Room Room;
        public long HpBefore;
        public long HpAfter;
    }

    /// <summary>
    /// How the knight moves. With all but TowardGoal, a trap hurts each time it is entered, a potion
    /// is drunk once, and a call can fail with Error.TooHard.
    /// </summary>
    public enum Movement
    {
        /// <summary>Each move takes him one row or one column closer to the goal.</summary>
        TowardGoal,
        /// <summary>Up, down, left and right, in any order.</summary>
        FourWay,
        /// <summary>The diagonals too, whatever lies beside them.</summary>
        EightWay,
        /// <summary>The diagonals too, unless there is a wall, a lock or a one-way room on either side.</summary>
        EightWayNoCornerCutting,
    }

    /// <summary>How to read a level, and the rules to play it by.</summary>
    public struct Options
    {
        /// <summary>Cells from one row to the next, or 0 for the number of columns.</summary>
        public int Stride;
        /// <summary>Rooms of this value cannot be entered.</summary>
        public int? Wall;
        /// <summary>The first room.</summary>
        public Room Start;
        /// <summary>The last room, or null for bottom-right.</summary>
        public Room? Goal;
        /// <summary>Health never exceeds this; 0 for no cap.</summary>
        public long MaxHp;
        /// <summary>Find the least full bar that he starts with and cannot heal past.</summary>
        public bool FullHp;
        /// <summary>TowardGoal by default. Exits, Estimate and Entities need another.</summary>
        public Movement Movement;
        /// <summary>In place of Goal: every room of Level.Exit is a goal, and is worth 0.</summary>
        public bool Exits;
        /// <summary>If the least health is too hard but a win was found, give a health that is enough.</summary>
        public bool Estimate;
        /// <summary>A route has the fewest steps of all that the health survives.</summary>
        public bool Shortest;
        /// <summary>Cells may be those of the class Entity.</summary>
        public bool Entities;
        /// <summary>With Entities, in place of Start: he starts in the one room of Entity.Entrance.</summary>
        public bool Entrance;
        /// <summary>With Entities, the keys that he starts with.</summary>
        public KeyRing Keys;
        /// <summary>Ask whether this health wins, or null for the least. With 0 or less he is dead, and loses.</summary>
        public long? Hp;
        /// <summary>The search's steps for an answer: 0 for ten million, ulong.MaxValue for no limit.</summary>
        public ulong WorkLimit;
    }

    /// <summary>A count from 0 to 255 for each colour: new Options { Keys = { [0] = 2 } }.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KeyRing
    {
        ulong low, high;

        public int this[int colour]
        {
            get { return (int)((colour < 8 ? low : high) >> Shift(colour) & 255); }
            set
            {
                ulong change = (ulong)(this[colour] ^ Entity.Below(256, value, nameof(value))) << Shift(colour);
                low ^= colour < 8 ? change : 0;
                high ^= colour < 8 ? 0 : change;
            }
        }

        // Where the colour's byte lies within its half.
        static int Shift(int colour)
        {
            int place = Entity.Below(Entity.Colours, colour, nameof(colour)) % 8;
            return 8 * (BitConverter.IsLittleEndian ? place : 7 - place);
        }
    }

    /// <summary>Directions for one-way rooms and parts. Up is towards row 0.</summary>
    [Flags]
    public enum Way
    {
        None = 0,
        Up = 1,
        Down = 2,
        Left = 4,
        Right = 8,
        Any = 15,
    }

    /// <summary>What an audit found. A play is any series of moves from the start, and it ends at a goal.</summary>
    [Flags]
    public enum Findings
    {
        None = 0,
        /// <summary>No play reaches a goal.</summary>
        NoWay = 1,
        /// <summary>Some play reaches a goal, and some other leaves him where he no longer can.</summary>
        SoftLock = 2,
        /// <summary>No play enters some potion, monster, key, lock, stairs or warp.</summary>
        Unreached = 4,
    }

    /// <summary>What an audit says of a room.</summary>
    [Flags]
    public enum RoomMarks : byte
    {
        None = 0,
        /// <summary>Some play enters it.</summary>
        Reached = 1,
        /// <summary>A lock that he can get to, but never with its key.</summary>
        Shut = 2,
        /// <summary>Some move into it loses a game that he could have won.</summary>
        Strands = 4,
    }

    /// <summary>
    /// The values of entities. They need Options.Entities. A number out of range
    /// throws ArgumentOutOfRangeException.
    /// </summary>
    public static class Entity
    {
        /// <summary>Keys and locks have a colour from 0 to one less than this.</summary>
        public const int Colours = 16;

        /// <summary>The start, under Options.Entrance.</summary>
        public const int Entrance = 0x69000000;

        /// <summary>Hurts by its damage, up to 2^28 - 1, the first time.</summary>
        public static int Monster(int damage) => 0x50000000 + Below(1 << 28, damage, nameof(damage));

        /// <summary>He picks it up.</summary>
        public static int Key(int colour) => 0x61000000 + Below(Colours, colour, nameof(colour));

        /// <summary>Uses up a key of its colour.</summary>
        public static int Door(int colour) => 0x62000000 + Below(Colours, colour, nameof(colour));

        /// <summary>Needs a key of its colour, which he keeps.</summary>
        public static int Gate(int colour) => 0x63000000 + Below(Colours, colour, nameof(colour));

        /// <summary>A gate that is also an exit, under Options.Exits.</summary>
        public static int GatedExit(int colour) => 0x64000000 + Below(Colours, colour, nameof(colour));

        /// <summary>All stairs with the same id, up to 65535, are neighbours.</summary>
        public static int Stairs(int id) => 0x65000000 + Below(1 << 16, id, nameof(id));

        /// <summary>He enters it only by a move in one of ins, and leaves it only by one of outs.</summary>
        public static int OneWay(Way ins, Way outs) => 0x66000000 + 16 * Below(16, (int)ins, nameof(ins)) + Below(16, (int)outs, nameof(outs));

        /// <summary>His only moves from it are to the stairs of its id.</summary>
        public static int Warp(int id) => 0x67000000 + Below(1 << 16, id, nameof(id));

        /// <summary>It belongs to the same thing as its neighbour in that one direction.</summary>
        public static int Part(Way way) =>
            way == Way.Up || way == Way.Down || way == Way.Left || way == Way.Right
                ? 0x68000000 + (int)way
                : throw new ArgumentOutOfRangeException(nameof(way), way, "must be one direction");

        internal static int Below(int count, int number, string name) =>
            number >= 0 && number < count ? number : throw new ArgumentOutOfRangeException(name, number, $"must be from 0 to {count - 1}");
    }

    /// <summary>The library's error codes.</summary>
    public enum Error
    {
        Empty = -1,
        Pointer = -2,
        TooLarge = -3,
        NoMemory = -4,
        Internal = -5,
        Options = -6,
        OutOfBounds = -7,
        Buffer = -8,
        TooHard = -9,
        Cell = -10,
    }

    /// <summary>A bad call or a failure. Having no route is not one.</summary>
    public sealed class DungeonException : Exception
    {
        public Error Error { get; }

        public DungeonException(Error error)
            : base(Marshal.PtrToStringAnsi(Native.dungeon_strerror((long)error)))
        {
            Error = error;
        }
    }

    /// <summary>
    /// A view of a level in row-major order, or of the first of a batch. It copies no cells, and
    /// makes no garbage unless a method returns an array. A bad call throws DungeonException.
    /// </summary>
    public readonly ref struct Level
    {
        /// <summary>In a map or a batch's answers: no route can be survived.</summary>
        public const long Unreachable = long.MaxValue;

        /// <summary>In a batch's answers or a map: it is too hard to tell.</summary>
        public const long Undecided = long.MaxValue - 1;

        /// <summary>The value of an exit, under Options.Exits.</summary>
        public const int Exit = int.MaxValue;

        readonly ReadOnlySpan<int> cells;
        readonly int rows, cols;
        readonly Options options;

        public Level(ReadOnlySpan<int> cells, int rows, int cols, Options options = default)
        {
            this.cells = cells;
            this.rows = rows;
            this.cols = cols;
            this.options = options;
        }

        /// <summary>A view of cells[row, col].</summary>
        public Level(int[,] cells, Options options = default)
            : this(Flatten(cells), cells.GetLength(0), cells.GetLength(1), options) { }

        /// <summary>The version of the native library.</summary>
        public static string Version => Marshal.PtrToStringAnsi(Native.dungeon_version()) + "";

        /// <summary>The instruction set in use, such as "avx2" or "neon".</summary>
        public static string Simd => Marshal.PtrToStringAnsi(Native.dungeon_simd()) + "";

        /// <summary>The least starting health from top-left to bottom-right.</summary>
        public static long MinHp(ReadOnlySpan<int> cells, int rows, int cols) =>
            new Level(cells, rows, cols).Solve().GetValueOrDefault();

        /// <summary>The same, for cells[row, col].</summary>
        public static long MinHp(int[,] cells) => new Level(cells).Solve().GetValueOrDefault();

        /// <summary>The least starting health, or Options.Hp if that is set and wins. Null if no route can be survived.</summary>
        public long? Solve()
        {
            Native.Options raw = Check(1);
            return Health(Native.dungeon_solve(ref First(cells), Size(rows), Size(cols), ref raw));
        }

        /// <summary>
        /// Writes every room of a route that the health of Solve survives, and returns their
        /// number: 0 if there is no route. Towards the goal, rows + cols - 1 steps always suffice.
        /// </summary>
        public int Route(Span<Step> steps)
        {
            Native.Options raw = Check(1, steps.Length);
            return (int)Result(Native.dungeon_route(ref First(cells), Size(rows), Size(cols), ref raw,
                ref MemoryMarshal.GetReference(steps), Size(steps.Length)));
        }

        /// <summary>The same route in a new array, which is empty if there is none.</summary>
        public Step[] Route()
        {
            Native.Options raw = Check(1);
            // Asking for the size repeats the search, so a generous guess comes first.
            bool isFree = options.Movement != Movement.TowardGoal;
            var steps = new Step[isFree ? Math.Min(8L * rows + 8L * cols, 1 << 20) : rows + cols - 1];
            long count = Native.dungeon_route(ref First(cells), Size(rows), Size(cols), ref raw, ref steps[0], Size(steps.Length));
            if (count == (long)Error.Buffer)
            {
                steps = new Step[Result(Native.CountSteps(ref First(cells), Size(rows), Size(cols), ref raw, IntPtr.Zero, UIntPtr.Zero))];
                count = Route(steps);
            }
            Array.Resize(ref steps, (int)Result(count));
            return steps;
        }

        /// <summary>
        /// Writes, for each of the rows * cols rooms, the least health to enter it with and reach
        /// the goal, or Unreachable. Returns what Solve does.
        /// </summary>
        public long? HpMap(Span<long> need)
        {
            Native.Options raw = Check(1, need.Length);
            return Health(Native.dungeon_hp_map(ref First(cells), Size(rows), Size(cols), ref raw,
                ref MemoryMarshal.GetReference(need), Size(need.Length)));
        }

        /// <summary>The same, into need[row, col], which must have the level's shape.</summary>
        public long? HpMap(long[,] need)
        {
            Span<long> flat = Flatten(need);
            return HpMap(need.GetLength(0) == rows && need.GetLength(1) == cols ? flat : default);
        }

        /// <summary>
        /// Solves answers.Length levels, of which level k starts at k * rows * stride. Writes each
        /// one's least starting health, Unreachable or Undecided, and returns how many have a route.
        /// </summary>
        public int SolveBatch(Span<long> answers)
        {
            Native.Options raw = Check(answers.Length);
            return (int)Result(Native.dungeon_solve_batch(ref First(cells), Size(rows), Size(cols), ref raw,
                Size(answers.Length), ref MemoryMarshal.GetReference(answers), Size(answers.Length)));
        }

        /// <summary>What can happen to any player, if nothing hurts. It needs free movement.</summary>
        public Findings Audit()
        {
            Native.Options raw = Check(1);
            return (Findings)Result(Native.FindingsOnly(ref First(cells), Size(rows), Size(cols), ref raw, IntPtr.Zero, UIntPtr.Zero));
        }

        /// <summary>The same, and writes the marks of each of the rows * cols rooms.</summary>
        public Findings Audit(Span<RoomMarks> marks)
        {
            Native.Options raw = Check(1, marks.Length);
            return (Findings)Result(Native.dungeon_audit(ref First(cells), Size(rows), Size(cols), ref raw,
                ref MemoryMarshal.GetReference(marks), Size(marks.Length)));
        }

        // Checks what the library cannot see, and returns the options as it takes them.
        Native.Options Check(int levels, int capacity = 1)
        {
            int stride = options.Stride == 0 ? cols : options.Stride;
            if (rows == 0 || cols == 0)
                throw new DungeonException(Error.Empty);
            if (rows < 0 || cols < 0)
                throw new DungeonException(Error.TooLarge);
            if (stride < cols)
                throw new DungeonException(Error.Options);
            int wholeRows = cells.Length < cols ? 0 : (cells.Length - cols) / stride + 1;
            if (wholeRows / rows < levels || capacity == 0)
                throw new DungeonException(Error.Buffer);
            return new Native.Options
            {
                Size = Native.OptionsSize,
                Flags = (options.Wall.HasValue ? Native.UseWall : 0)
                    | (options.Goal.HasValue ? Native.UseGoal : 0)
                    | (options.FullHp ? Native.FullHp : 0)
                    | (options.Exits ? Native.UseExits : 0)
                    | (options.Estimate ? Native.Estimate : 0)
                    | (options.Shortest ? Native.Shortest : 0)
                    | (options.Entities ? Native.UseEntities : 0)
                    | (options.Entrance ? Native.UseEntrance : 0)
                    | Flags(options.Movement),
                Stride = stride,
                Wall = options.Wall.GetValueOrDefault(),
                Start = options.Start,
                Goal = options.Goal.GetValueOrDefault(),
                MaxHp = options.MaxHp,
                Keys = options.Keys,
                Hp = options.Hp == 0 ? -1 : options.Hp.GetValueOrDefault(),
                WorkLimit = options.WorkLimit,
            };
        }

        static int Flags(Movement movement)
        {
            switch (movement)
            {
                case Movement.TowardGoal: return 0;
                case Movement.FourWay: return Native.FourWay;
                case Movement.EightWay: return Native.EightWay;
                case Movement.EightWayNoCornerCutting: return Native.EightWay | Native.NoCornerCutting;
                default: throw new DungeonException(Error.Options);
            }
        }

        static Span<T> Flatten<T>(T[,] grid)
        {
            if (grid == null)
                throw new ArgumentNullException(nameof(grid));
            if (grid.Length == 0)
                return default;
            return MemoryMarshal.CreateSpan(ref grid[grid.GetLowerBound(0), grid.GetLowerBound(1)], grid.Length);
        }

        static ref int First(ReadOnlySpan<int> span) => ref MemoryMarshal.GetReference(span);

        static UIntPtr Size(int size) => new UIntPtr((uint)size);

        static long Result(long raw) => raw >= 0 ? raw : throw new DungeonException((Error)raw);

        static long? Health(long raw) => raw == Unreachable ? (long?)null : Result(raw);
    }

    // Only blittable types cross, by reference, so the runtime pins them and copies nothing.
    static class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#elif DUNGEON_NATIVE
        // For a game whose own assembly is Dungeon.dll, which on Windows is the same file as dungeon.dll.
        const string Library = "dungeon_native";
#else
        const string Library = "dungeon";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        public const int UseWall = 1, UseGoal = 2, FullHp = 4, FourWay = 8, EightWay = 16;
        public const int NoCornerCutting = 32, UseExits = 64, Estimate = 128, UseEntities = 256, UseEntrance = 512;
        public const int Shortest = 1024, OptionsSize = 72;

        [StructLayout(LayoutKind.Sequential)]
        public struct Options
        {
            public int Size, Flags, Stride, Wall;
            public Room Start, Goal;
            public long MaxHp;
            public KeyRing Keys;
            public long Hp;
            public ulong WorkLimit;
        }

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern long dungeon_solve(ref int cells, UIntPtr rows, UIntPtr cols, ref Options options);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern long dungeon_route(ref int cells, UIntPtr rows, UIntPtr cols, ref Options options,
            ref Step steps, UIntPtr capacity);

        [DllImport(Library, CallingConvention = Cdecl, EntryPoint = "dungeon_route")]
        public static extern long CountSteps(ref int cells, UIntPtr rows, UIntPtr cols, ref Options options,
            IntPtr none, UIntPtr zero);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern long dungeon_hp_map(ref int cells, UIntPtr rows, UIntPtr cols, ref Options options,
            ref long need, UIntPtr capacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern long dungeon_solve_batch(ref int cells, UIntPtr rows, UIntPtr cols, ref Options options,
            UIntPtr levels, ref long answers, UIntPtr capacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern long dungeon_audit(ref int cells, UIntPtr rows, UIntPtr cols, ref Options options,
            ref RoomMarks marks, UIntPtr capacity);

        [DllImport(Library, CallingConvention = Cdecl, EntryPoint = "dungeon_audit")]
        public static extern long FindingsOnly(ref int cells, UIntPtr rows, UIntPtr cols, ref Options options,
            IntPtr none, UIntPtr zero);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr dungeon_strerror(long code);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr dungeon_version();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr dungeon_simd();
    }
}
