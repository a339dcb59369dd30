//! The limits, and damaged files.

use super::tiled::{LEGEND, layer, packed, samples, tmj, tmx};
use super::{file, ldtk};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::json;

#[test]
fn each_limit_is_named() {
    let bomb = layer(
        r#"encoding="base64" compression="zlib""#,
        &packed(&vec![0; 1 << 20], "zlib"),
    );
    let cover = r#"<object width="1e9" height="1e9"><polygon points="0,0 1e9,0 1e9,1e9 0,1e9 0,9 0,8 0,7 0,6 0,5 0,4 0,3 0,2 0,1 "/></object>"#.replace("0,1 ", &"0,1 ".repeat(999));
    let groups = (0..70).fold(
        json!([]),
        |layers, _| json!([{"type": "group", "layers": layers}]),
    );
    let blank = format!(
        r#"<layer width="4096" height="4096"><data encoding="base64" compression="zstd">{}</data></layer>"#,
        packed(&vec![0; 4 << 24], "zstd")
    );
    for (name, content, limit) in [
        (
            "a.tmx",
            tmx(r#"width="100000" height="100000""#, ""),
            "16777216 rooms",
        ),
        (
            "a.txt",
            format!("{}{}", ".".repeat(5000), "\n.".repeat(5000)),
            "16777216 rooms",
        ),
        ("a.tmx", tmx("", &bomb), "24 decompressed bytes"),
        (
            "a.tmx",
            tmx(r#"width="4096" height="4096""#, &blank.repeat(5)),
            "67108864 tiles",
        ),
        (
            "a.tmx",
            tmx(
                r#"width="1000" height="1000""#,
                &format!("<objectgroup>{cover}</objectgroup>"),
            ),
            "268435456 rooms covered",
        ),
        (
            "a.tmx",
            tmx("", &"<group>".repeat(100_000)),
            "128 levels of nesting",
        ),
        ("a.tmj", tmj(groups), "128 levels of nesting"),
        ("a.tmj", "{},".repeat(5_000_000), "4194304 elements"),
        (
            "a.txt",
            ('\u{10000}'..'\u{60000}').collect(),
            "262144 different tiles",
        ),
    ] {
        file(name, content)
            .run(&format!("{name} --other 0"))
            .refuses(&format!("past the limit of {limit}"));
    }
    file("a", "1,".repeat(20_000))
        .run("a --json --png a.png")
        .says("past the limit of 16384 rooms along a side");
}

#[test]
fn files_that_include_each_other_are_refused() {
    let folder = file(
        "set.tmx",
        tmx("", r#"<tileset firstgid="9" source="a.tsx"/>"#),
    )
    .with("a.tsx", r#"<tileset source="b.tsj"/>"#)
    .with("b.tsj", r#"{"source": "a.tsx"}"#)
    .with(
        "template.tmx",
        tmx(
            "",
            r#"<objectgroup><object template="a.tx"/></objectgroup>"#,
        ),
    )
    .with("a.tx", r#"<template><object template="a.tx"/></template>"#)
    .with(
        "a.ldtk",
        ldtk::of_levels(json!([ldtk::with_own_file("a.ldtkl")])),
    )
    .with("a.ldtkl", ldtk::with_own_file("a.ldtkl").to_string());
    for name in ["set.tmx", "template.tmx", "a.ldtk"] {
        folder
            .run(name)
            .refuses("past the limit of 8 files that include one another");
    }
}

#[test]
#[cfg(unix)]
fn endless_input_is_refused() {
    let folder = file(
        "a.tmx",
        tmx("", r#"<tileset firstgid="9" source="/dev/zero"/>"#),
    );
    for arguments in ["/dev/zero", "a.tmx", "a.tmx --legend /dev/zero"] {
        folder
            .run(arguments)
            .refuses("past the limit of 134217728 bytes");
    }
}

/// A file's name, its content and its options.
fn intact() -> impl Strategy<Value = (&'static str, String, &'static str)> {
    let objects = r#"<objectgroup offsetx="3"><object name="door" gid="2" x="0" y="16" rotation="90"/><object type="rock" x="1" y="1"><polygon points="0,0 9,0 0,9"/></object></objectgroup>"#;
    let infinite = layer(
        r#"encoding="csv""#,
        r#"<chunk x="-4" y="0" width="2" height="1">5,6</chunk>"#,
    );
    let tiled = samples()
        .into_iter()
        .map(|(name, content)| (name, content, LEGEND));
    prop_oneof![
        select(tiled.collect::<Vec<_>>()),
        select(vec![
            (
                "a.tmx",
                tmx(
                    r#"infinite="1" orientation="isometric""#,
                    &(infinite + objects)
                ),
                LEGEND
            ),
            ("a.ldtk", ldtk::sample(), LEGEND)
        ]),
        select(vec![
            (
                "a.csv",
                "Title\n\"\",a,b\n1,-4.0,\u{2212}6\n2,'7',1e1\n".into(),
                ""
            ),
            ("a.txt", "x = {{-4,-6},\n{7,1}};".into(), "--skip-cols 1"),
            (
                "a.csv",
                "2 3\n4,-1,0\n-2147483647,0,5\n".into(),
                "--tile 4=start --tile 5=exit --other -1"
            ),
            (
                "a.txt",
                "@^\u{2665}\r\n#.>".into(),
                "--tile @=start --tile >=exit --tile #=wall --other -1 --png a.png"
            ),
        ]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, failure_persistence: None, rng_seed: RngSeed::Fixed(174), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_gets_an_answer_or_a_message(
        (name, content, options) in intact(),
        edits in prop::collection::vec(
            (any::<Index>(), 0..4usize, prop_oneof![
                prop::collection::vec(any::<u8>(), 0..2),
                select(&["0", "-", "9999999999", "1e308", "\"", ",", "\n", "[", "}", "<", "/>", "=", "\u{2665}"][..]).prop_map(Vec::from),
            ]),
            1..4,
        ),
    ) {
        let mut bytes = content.into_bytes();
        for (at, len, insert) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + len), insert);
        }
        let run = file(name, bytes).run(&format!("{name} {options}"));
        let is_answer = run.status < 2 && run.out.starts_with("least starting health: ");
        prop_assert!(is_answer || run.status == 2 && run.notes.starts_with(name), "{run:?}");
    }
}
