//! Shows the order in which the two recursive methods settle the rooms of a small level.

use dungeon::{Error, textbook};

fn main() -> Result<(), Error> {
    let cells = [-2, -3, 3, -5, -10, 1, 10, 30, -5];
    for row in cells.chunks(3) {
        println!("{row:3?}");
    }
    let show = |row: usize, col: usize, deficit: i64| print!(" ({row},{col},{deficit})");

    println!("\nrooms as they are settled, as (row,col,need-1)");
    print!("recursive:");
    textbook::recursive(&cells, 3, 3, show)?;
    print!("\nmemoised:");
    textbook::memoised(&cells, 3, 3, show)?;
    println!("\n\nleast starting health: {}", textbook::table(&cells, 3, 3)?);
    Ok(())
}
