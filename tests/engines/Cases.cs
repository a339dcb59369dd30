// The shared cases, through the C# binding.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using LibDungeon;

static class Cases
{
    static string[] Words(string text, string separators = " ") => text.Split(separators.ToCharArray(), StringSplitOptions.RemoveEmptyEntries);

    static int Cell(string token)
    {
        var makers = new Dictionary<string, Func<int, int>>
        {
            ["monster"] = Entity.Monster,
            ["key"] = Entity.Key,
            ["door"] = Entity.Door,
            ["gate"] = Entity.Gate,
            ["gated_exit"] = Entity.GatedExit,
            ["stairs"] = Entity.Stairs,
            ["warp"] = Entity.Warp,
            ["part"] = way => Entity.Part((Way)way),
        };
        string[] parts = token.Split(':');
        return token == "exit" ? Level.Exit
            : token == "entrance" ? Entity.Entrance
            : parts.Length == 3 ? Entity.OneWay((Way)int.Parse(parts[1]), (Way)int.Parse(parts[2]))
            : parts.Length == 2 ? makers[parts[0]](int.Parse(parts[1])) : int.Parse(token);
    }

    static Options With(Options options, string token)
    {
        string[] parts = Words(token, "=,");
        Func<int, int> number = i => int.Parse(parts[i]);
        switch (parts[0])
        {
            case "movement": options.Movement = Enum.Parse<Movement>(Binding.Pascal(parts[1])); break;
            case "wall": options.Wall = number(1); break;
            case "start": options.Start = new Room(number(1), number(2)); break;
            case "goal": options.Goal = new Room(number(1), number(2)); break;
            case "keys": options.Keys[number(1)] = number(2); break;
            case "max_hp": options.MaxHp = number(1); break;
            case "hp": options.Hp = long.Parse(parts[1]); break;
            case "work_limit": options.WorkLimit = ulong.Parse(parts[1]); break;
            case "full_hp": options.FullHp = true; break;
            case "exits": options.Exits = true; break;
            case "estimate": options.Estimate = true; break;
            case "shortest": options.Shortest = true; break;
            case "entities": options.Entities = true; break;
            case "entrance": options.Entrance = true; break;
        }
        return options;
    }

    static IEnumerable<string> Answer(string call, int[] cells, int rows, Options options)
    {
        var level = new Level(cells, call == "batch" ? rows / 2 : rows, cells.Length / rows, options);
        var healths = new long[call == "map" ? cells.Length : call == "batch" ? 2 : 1];
        switch (call)
        {
            case "solve": healths[0] = level.Solve() ?? Level.Unreachable; break;
            case "steps": healths[0] = level.Route().Length; break;
            case "map": level.HpMap(healths); break;
            case "batch": level.SolveBatch(healths); break;
            case "route": return level.Route().Select(step => $"{step.Room.Row},{step.Room.Col},{step.HpBefore},{step.HpAfter}").DefaultIfEmpty("none");
            default:
                var marks = new RoomMarks[cells.Length];
                Findings found = level.Audit(marks);
                var names = Words("no_way soft_lock unreached").Where(name => found.HasFlag(Enum.Parse<Findings>(Binding.Pascal(name))));
                return names.DefaultIfEmpty("sound").Concat(marks.Select(mark => mark.ToString("D")));
        }
        return healths.Select(hp => hp == Level.Unreachable ? "none" : hp == Level.Undecided ? "undecided" : hp.ToString());
    }

    public static bool Passes(string line)
    {
        string[] fields = line.Split('|').Select(field => field.Trim()).ToArray();
        try
        {
            int[] cells = Words(fields[2], " /").Select(Cell).ToArray();
            Options options = Words(fields[1]).Aggregate(new Options(), With);
            return string.Join(" ", Answer(fields[0], cells, fields[2].Split('/').Length, options)) == fields[3];
        }
        catch (Exception refusal) when (refusal is DungeonException || refusal is ArgumentOutOfRangeException)
        {
            return fields[3].StartsWith("error", StringComparison.Ordinal) && refusal.Message.Contains(fields[3].Substring(5).Trim());
        }
    }

    public static IEnumerable<string> Lines => File.ReadLines("tests/cases.txt").Where(line => line.Length > 0 && line[0] != '#');
}
