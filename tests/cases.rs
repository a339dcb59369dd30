//! The shared cases, through the Rust API.

use dungeon::{Movement, Options, UNDECIDED, UNREACHABLE, entity};
use std::error::Error;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn cell(token: &str) -> Result<i32> {
    Ok(match token.split(':').collect::<Vec<_>>()[..] {
        ["exit"] => dungeon::EXIT,
        ["entrance"] => entity::ENTRANCE,
        ["monster", damage] => entity::monster(damage.parse()?)?,
        ["key", colour] => entity::key(colour.parse()?)?,
        ["door", colour] => entity::door(colour.parse()?)?,
        ["gate", colour] => entity::gate(colour.parse()?)?,
        ["gated_exit", colour] => entity::gated_exit(colour.parse()?)?,
        ["stairs", id] => entity::stairs(id.parse()?),
        ["warp", id] => entity::warp(id.parse()?),
        ["one_way", ins, outs] => entity::one_way(ins.parse()?, outs.parse()?)?,
        ["part", direction] => entity::part(direction.parse()?)?,
        _ => token.parse().unwrap(),
    })
}

fn with(options: Options, token: &str) -> Result<Options> {
    Ok(match token.split(['=', ',']).collect::<Vec<_>>()[..] {
        ["movement", "toward_goal"] => options.movement(Movement::TowardGoal),
        ["movement", "four_way"] => options.movement(Movement::FourWay),
        ["movement", "eight_way"] => options.movement(Movement::EightWay),
        ["movement", _] => options.movement(Movement::EightWayNoCornerCutting),
        ["wall", value] => options.wall(value.parse()?),
        ["start", row, col] => options.start(row.parse()?, col.parse()?),
        ["goal", row, col] => options.goal(row.parse()?, col.parse()?),
        ["keys", colour, count] => {
            let mut keys = [0; entity::COLOURS];
            keys[colour.parse::<usize>()?] = count.parse()?;
            options.keys(keys)
        }
        ["max_hp", cap] => options.max_hp(cap.parse()?),
        ["hp", hp] => options.hp(hp.parse()?),
        ["work_limit", steps] => options.work_limit(steps.parse()?),
        ["full_hp"] => options.full_hp(true),
        ["exits"] => options.exits(true),
        ["estimate"] => options.estimate(true),
        ["shortest"] => options.shortest(true),
        ["entities"] => options.entities(true),
        ["entrance"] => options.entrance(true),
        _ => panic!("there is no option {token}"),
    })
}

fn answer(call: &str, options: &str, level: &str) -> Result<Vec<String>> {
    let options = &options.split_whitespace().try_fold(Options::new(), with)?;
    let cells = &level.replace('/', "").split_whitespace().map(cell).collect::<Result<Vec<_>>>()?;
    let rows = level.split('/').count();
    let (cols, mut healths) =
        (cells.len() / rows, vec![0; if call == "batch" { 2 } else { cells.len() }]);
    match call {
        "solve" => {
            healths = vec![dungeon::solve(cells, rows, cols, options)?.unwrap_or(UNREACHABLE)]
        }
        "steps" => healths = vec![dungeon::route_vec(cells, rows, cols, options)?.len() as i64],
        "map" => _ = dungeon::hp_map(cells, rows, cols, options, &mut healths)?,
        "batch" => _ = dungeon::solve_batch(cells, rows / 2, cols, options, &mut healths)?,
        "route" => {
            let steps = dungeon::route_vec(cells, rows, cols, options)?;
            let words = steps.iter().map(|step| {
                format!("{},{},{},{}", step.room.row, step.room.col, step.hp_before, step.hp_after)
            });
            return Ok(words.chain(steps.is_empty().then(|| "none".into())).collect());
        }
        _ => {
            let mut marks = vec![0; cells.len()];
            let found = dungeon::audit(cells, rows, cols, options, Some(&mut marks))?;
            let names = [
                ("sound", found.is_sound()),
                ("no_way", found.no_way),
                ("soft_lock", found.soft_lock),
                ("unreached", found.unreached),
            ];
            let names = names.iter().filter(|name| name.1).map(|name| name.0.into());
            return Ok(names.chain(marks.iter().map(u8::to_string)).collect());
        }
    }
    let word = |&hp: &i64| match hp {
        UNREACHABLE => "none".into(),
        UNDECIDED => "undecided".into(),
        _ => hp.to_string(),
    };
    Ok(healths.iter().map(word).collect())
}

#[test]
fn shared_cases() {
    for line in
        include_str!("cases.txt").lines().filter(|line| line.starts_with(char::is_alphabetic))
    {
        let fields: Vec<_> = line.split('|').map(str::trim).collect();
        match (answer(fields[0], fields[1], fields[2]), fields[3].strip_prefix("error")) {
            (Err(error), Some(cause)) => {
                assert!(error.to_string().contains(cause.trim()), "{line}: {error}")
            }
            (words, _) => assert_eq!(words.expect(line).join(" "), fields[3], "{line}"),
        }
    }
}
