//! Grids of values, as people write them and as they get them wrong.

use super::{Run, file, utf16};

const CELLS: &str = "-2 -3 3 / -5 10 1";

fn read(content: impl AsRef<[u8]>, options: &str) -> Run {
    file("level.csv", content).run(&format!("level.csv {options}"))
}

#[test]
fn every_way_of_writing_a_level_gives_the_same() {
    for text in [
        "-2,-3,3\n-5,10,1\n",
        "-2;-3;3\r\n-5;10;1",
        "-2\t-3\t3\r-5\t10\t1\r",
        "  -2  -3   3\n  -5  10  +1  \n",
        "-2, -3,\t3\n-5 , 10 , 1\n",
        "-2,\u{A0}-3,3\n-5,10,1\n",
        "[[-2,-3,3],[-5,10,1]]",
        "[\n\t[\n\t\t-2,\n\t\t-3,\n\t\t3\n\t],\n\t[-5, 10,\n 1],\n]\n",
        "[-2,-3,3]\n[-5,10,1]\n",
        "\u{FEFF}-2,-3,3\n-5,10,1\n",
        "\n,,\n-2,-3,3\n\n;;\n\"\",\"\",\"\"\n-5,10,1\n\t\t\n",
        "-2,-3,3,\n-5,10,1\n",
        "\"-2\",\"-3\",\" 3 \"\n'-5','10','1'\n",
        "\u{2212}2,-3,3\n-5,10,1\n",
        "-2.0 -3. 3.00\n-5.000e+00 1e1 0.1E+1\n",
        "-2.000;-3.000;3.000\n-5.000;10.000;1.000\n",
        "-2.000,-3.0,3\n-5.0,10.0,1.000\n",
        "-02,-03,003\n-05,010,001\n",
        "-002,-003,003\n-005,010,001\n",
        "{{-2,-3,3},{-5,10,1}}",
        "int level[2][3] = {\n  {-2, -3, 3},\n  {-5, 10, 1},\n};\n",
        "int[][] level = new int[][]{{-2,-3,3},{-5,10,1}};",
        "Input: dungeon = [[-2,-3,3],[-5,10,1]]",
        "level = np.array([[-2,-3,3],\n[-5,10,1]])",
        "# level 7\n-2,-3,3\n  # 1,2,3\n-5,10,1\n#end",
    ] {
        assert_eq!(read(text, "").needs(6).has_cells(CELLS).notes, "", "{text:?}");
    }
    read(utf16("-2\t-3\t3\r\n-5\t10\t1\r\n"), "").has_cells(CELLS);
    read("-2147483648 2147483647", "").needs(2_147_483_649);
}

#[test]
fn what_is_not_the_grid_is_left_out_with_a_note() {
    for (text, note) in [
        (&b"The crypt\n\ncol1,col2,\"third one\"\n-2,-3,3\n-5,10,1\n"[..], "skipped 2 title"),
        (b"The crypt\n-2 -3 3\n-5 10 1\n", "skipped 1 title"),
        (b"H\xF6hle\n-2 -3 3\n-5 10 1\n", "skipped 1 title"),
        (b",a,b,c\n0,-2,-3,3\n1,-5,10,1\n", "numbers the rows"),
        (b",0,1,2\n0,-2,-3,3\n1,-5,10,1\n", "numbers the rows"),
        (b"   0  1  2\n0 -2 -3  3\n1 -5 10  1\n", "numbers the rows"),
        (b"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",-2,-3,3\n\"2\",-5,10,1\n", "numbers the rows"),
        (b"\"V1\" \"V2\" \"V3\"\n\"1\" -2 -3 3\n\"2\" -5 10 1\n", "numbers the rows"),
        (b"2 3\n-2,-3,3\n-5,10,1\n", "line 1: skipped the size line"),
    ] {
        read(text, "").has_cells(CELLS).says(note);
    }
}

#[test]
fn what_is_ambiguous_is_read_as_cells_and_names_the_way_out() {
    let header = "0,1,2\n-2,-3,3\n-5,10,1\n";
    read(header, "").refuses("may be a header: give --skip-rows 1");
    read(header.replace("0,1,2", "1,2,3"), "").refuses("--skip-rows 0 to read it as cells");
    read(header, "--skip-rows 0").needs(1);
    read("[[1,2,3],[-2,-3,3]]", "").needs(1);
    read(header, "--skip-rows 1").has_cells(CELLS);
    let size = "2 2\n-2 -3\n-5 10\n";
    read(size, "").refuses("may be a size line");
    read(size, "--skip-rows 0").has_cells("2 2 / -2 -3 / -5 10");
    read(size, "--skip-rows 1").needs(6);
    read("id,a\n1,-2\n2,-3\n3,-4\n", "").has_cells("1 -2 / 2 -3 / 3 -4").says("--skip-cols 1");
    read("Level 1\nx,-2,-3,3\n,-5,10,1\n", "--skip-rows 1 --skip-cols 1").has_cells(CELLS);
    read(",0,1,2\n0,-2,-3,3\n1,-5,10,1\n", "--skip-cols 1").has_cells(CELLS);
    read(",a\n0,-2\n1,-5\n", "--skip-cols 0").has_cells("0 -2 / 1 -5");
    read("4,4\n7,4\n", "").needs(1).says("--tile");
}

#[test]
fn a_bad_grid_is_refused_with_its_place_and_cause() {
    for (text, cause) in [
        ("1,2\n3\n", "line 2: ragged row: it has 1 cells, and the first has 2"),
        ("[[1,2],\n[3,4,5]]", "line 2: ragged row"),
        ("1,2,3\r\n4,,6\r\n", "line 2, cell 2: the cell is empty"),
        ("1\t2\n\t4\n", "line 2, cell 1: the cell is empty"),
        (",2\n7,4\n", "line 1, cell 1: the cell is empty"),
        ("1,\"\",3\n", "line 1, cell 2: the cell is empty"),
        ("1,2.5\n", "line 1, cell 2: '2.5' is a fraction"),
        (".5,1\n", "line 1, cell 1: '.5' is a fraction"),
        ("1e-1\n", "'1e-1' is a fraction"),
        ("\"1,5\",2\n", "line 1, cell 1: '\"1,5\"' is a fraction"),
        ("1,5;2,5\n", "second kind of separator"),
        ("1 000,2 000\n", "second kind of separator"),
        ("1;2\n3,4\n", "line 2: this row has a second kind of separator"),
        ("-4;1.000\n", "line 1, cell 2: '1.000' seems to come from a thousands separator"),
        ("-1,000,5\n", "line 1, cell 2: '000' seems to come from a thousands separator"),
        ("-4,000\n", "seems to come from a thousands separator"),
        ("1,nan\n", "'nan' is not a whole number"),
        ("2147483648\n", "line 1, cell 1: '2147483648' is outside the range of int"),
        ("0\n-2147483649\n", "line 2, cell 1: '-2147483649' is outside"),
        ("99999999999999999999999999999999999999999\n", "is outside"),
        ("1e2000000000\n", "is outside"),
        ("1,2\n3,x\n", "line 2, cell 2: 'x' is not a whole number"),
        ("1,2\n#N/A,4\n", "line 2, cell 1: '#N/A' is not a whole number"),
        ("1-2\n", "'1-2' is not a whole number"),
        ("\"1\n", "is not a whole number"),
        ("(1),(2)\n3,4\n", "line 1, cell 1: '(1)' is not a whole number"),
        ("Level 1\n3,4\n", "line 1, cell 1: 'Level' is not a whole number"),
        ("1,2\ntotal\n", "line 2, cell 1: 'total' is not a whole number"),
        ("[[1,2],[3,4]", "the file ends inside '['"),
        ("[[1]]\n[[2]]", "line 2, cell 1: '2' comes after the level's closing bracket"),
        ("[[[1]]]", "nest past the limit of 2"),
        ("1]", "closes nothing"),
        ("1\0,\0", "UTF-16"),
        ("", "the file is empty"),
        ("a title\n,,\n", "has no numbers"),
    ] {
        read(text, "").refuses(cause).says("level.csv: ");
    }
}
