//! The limits, and damaged files.

use super::tiled::{LEGEND, layer, packed, samples, tmj, tmx};
use super::{file, ldtk};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::json;

#[test]
fn each_limit_is_named() {
    let bomb = layer(r#"encoding="base64" compression="zlib""#, &packed(&vec![0; 1 << 20], "zlib"));
    let cover = r#"<object width="1e9" height="1e9"><polygon points="0,0 1e9,0 1e9,1e9 0,1e9 0,9 0,8 0,7 0,6 0,5 0,4 0,3 0,2 0,1 "/></object>"#.replace("0,1 ", &"0,1 ".repeat(999));
    let groups = (0..70).fold(json!([]), |layers, _| json!([{"type": "group", "layers": layers}]));
    let blank = format!(
        r#"<layer width="4096" height="4096"><data encoding="base64" compression="zstd">{}</data></layer>"#,
        packed(&vec![0; 4 << 24], "zstd")
    );
    for (name, content, limit) in [
        ("a.tmx", tmx(r#"width="100000" height="100000""#, ""), "16777216 rooms"),
        ("a.txt", format!("{}{}", ".".repeat(5000), "\n.".repeat(5000)), "16777216 rooms"),
        ("a.tmx", tmx("", &bomb), "24 decompressed bytes"),
        ("a.tmx", tmx(r#"width="4096" height="4096""#, &blank.repeat(5)), "67108864 tiles"),
        (
            "a.tmx",
            tmx(r#"width="1000" height="1000""#, &format!("<objectgroup>{cover}</objectgroup>")),
            "268435456 rooms covered",
        ),
        (
            "a.tmx",
            tmx("", &("<group>".repeat(20_000) + &"</group>".repeat(20_000))),
            "128 levels of nesting",
        ),
        (
            "a.tmx",
            tmx(&(0..300).map(|i| format!("a{i}=''") + " ").collect::<String>(), ""),
            "256 attributes",
        ),
        ("a.tmj", "{},".repeat(5_000_000), "4194304 elements"),
        (
            "a.tmx",
            tmx(
                "",
                &format!("<group><properties>{}</properties></group>", "<property/>".repeat(5000)),
            ),
            "4096 properties",
        ),
        ("a.txt", ('\u{10000}'..'\u{60000}').collect(), "262144 different tiles"),
    ] {
        file(name, content)
            .run(&format!("{name} --other 0"))
            .refuses(&format!("past the limit of {limit}"));
    }
    file("a.tmj", tmj(groups)).run("a.tmj --other 0").refuses("recursion limit");
    file("a", "1,".repeat(20_000))
        .run("a --json --png a.png")
        .says("past the limit of 16384 rooms along a side");
}

#[test]
#[cfg(target_os = "linux")]
fn a_limit_is_given_before_the_memory_is_taken() {
    let objects =
        format!("<objectgroup>{}</objectgroup>", r#"<object x="16" y="16"/>"#.repeat(5_000_000));
    let blank = format!(
        r#"<layer width="4096" height="4096"><data encoding="base64" compression="zlib">{}</data></layer>"#,
        packed(&vec![0; 4 << 24], "zlib")
    );
    for (name, content, options, cause) in [
        ("a.csv", format!("{}-10\n", "-10,".repeat(4095)).repeat(4097), "", "16777216 rooms"),
        ("a.tmx", tmx("", &objects), "--other 0", "4194304 elements"),
        ("a.tmx", tmx(r#"width="4096" height="4096""#, &blank), "--other 0", "not enough memory"),
    ] {
        file(name, content).run_limited("-v 250000", &format!("{name} {options}")).refuses(cause);
    }
}

#[test]
fn files_that_include_each_other_are_refused() {
    let folder = file("set.tmx", tmx("", r#"<tileset firstgid="9" source="a.tsx"/>"#))
        .with("a.tsx", r#"<tileset source="b.tsj"/>"#)
        .with("b.tsj", r#"{"source": "a.tsx"}"#)
        .with("template.tmx", tmx("", r#"<objectgroup><object template="a.tx"/></objectgroup>"#))
        .with("a.tx", r#"<template><object template="a.tx"/></template>"#)
        .with("a.ldtk", ldtk::of_levels(json!([ldtk::with_own_file("a.ldtkl")])))
        .with("a.ldtkl", ldtk::with_own_file("a.ldtkl").to_string());
    for name in ["set.tmx", "template.tmx", "a.ldtk"] {
        folder.run(name).refuses("past the limit of 8 files that include one another");
    }
}

#[test]
fn empty_elements_cannot_fill_the_memory() {
    let layers = |layer: &str| {
        tmj(json!("LAYERS")).replace("\"LAYERS\"", &format!("[{}{{}}]", layer.repeat(1 << 20)))
    };
    let huge = r#"<layer width="4096" height="4096"><data encoding="base64" compression="zlib">AAAA</data></layer>"#;
    for (name, content) in [
        ("a.tmj", layers("[],")),
        ("a.tmj", layers("{},")),
        ("a.tmx", tmx("", &"<a/>".repeat(1 << 21))),
        ("a.tmx", tmx("", huge)),
    ] {
        file(name, content)
            .run(&format!("{name} --other 0"))
            .refuses("bytes of memory for a file of this size");
    }
}

#[test]
#[cfg(unix)]
fn endless_input_is_refused() {
    let folder = file("a.tmx", tmx("", ""));
    for arguments in ["/dev/zero", "a.tmx --legend /dev/zero"] {
        folder.run(arguments).refuses("past the limit of 134217728 bytes");
    }
    assert!(
        std::process::Command::new("mkfifo")
            .arg(folder.0.path().join("-"))
            .status()
            .unwrap()
            .success()
    );
    let mut folder = folder;
    for source in ["/dev/zero", "-"] {
        folder = folder
            .with("a.tmx", tmx("", &format!(r#"<tileset firstgid="9" source="{source}"/>"#)))
            .with(
                "b.tmx",
                tmx("", &format!(r#"<objectgroup><object template="{source}"/></objectgroup>"#)),
            )
            .with("c.ldtk", ldtk::of_levels(json!([ldtk::with_own_file(source)])));
        for name in ["a.tmx", "b.tmx", "c.ldtk"] {
            folder.run(name).refuses("not a regular file");
        }
    }
}

#[test]
fn a_files_text_cannot_start_a_line_of_a_message() {
    for content in
        ["<layer name='&x\nforged;'/>", "<layer name='a&#10;forged' width='x&#10;forged'/>"]
    {
        let run = file("a.tmx", tmx("", content)).run("a.tmx");
        assert_eq!(run.refuses("a.tmx: ").notes.lines().count(), 1, "{run:?}");
    }
}

#[test]
fn what_is_no_map_is_not_solved_as_a_text_map() {
    for (name, instead) in
        [("a.ldtkl", ".ldtk file"), ("a.lua", ".tmx"), ("a.JS", ".tmx"), ("a.tsj", ".tmx")]
    {
        file(name, "return {}").run(&format!("{name} --other 0")).refuses(instead);
    }
    file("a.lua", "level = {{-2,-3}}").run("a.lua").needs(6);
    for ids in ["0,0\n1,1\n", "0 0\n1 1", "0, 0,\r\n-1, 1,\r\n", "0\t0\n1\t1"] {
        file("a.txt", ids).run("a.txt --other 0").refuses("--format");
    }
    let folder = file("a.txt", "0,0\n1,1\n");
    folder.run("a.txt --tile ,=-1 --other 0").needs(2);
    folder.run("a.txt --format text --other -1").needs(5);
}

/// A file's name, its content and its options.
fn intact() -> impl Strategy<Value = (&'static str, String, &'static str)> {
    let objects = r#"<objectgroup offsetx="3"><object name="door" gid="2" x="0" y="16" rotation="90"/><object type="rock" x="1" y="1"><polygon points="0,0 9,0 0,9"/></object></objectgroup>"#;
    let infinite =
        layer(r#"encoding="csv""#, r#"<chunk x="-4" y="0" width="2" height="1">5,6</chunk>"#);
    let tiled = samples().into_iter().map(|(name, content)| (name, content, LEGEND));
    prop_oneof![
        select(tiled.collect::<Vec<_>>()),
        select(vec![
            (
                "a.tmx",
                tmx(r#"infinite="1" orientation="isometric""#, &(infinite + objects)),
                LEGEND
            ),
            ("a.ldtk", ldtk::sample(), LEGEND)
        ]),
        select(vec![
            ("a.csv", "Title\n\"\",a,b\n1,-4.0,\u{2212}6\n2,'7',1e1\n".into(), ""),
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
