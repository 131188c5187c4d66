//! The pile of stones, as rows of squares.

const CELL: usize = 24;
const MARGIN: usize = 3;
const COLUMNS: usize = 7;
const ROWS: usize = 3;

pub fn draw(stones: u8) -> Vec<u8> {
    let (width, height) = (CELL * COLUMNS, CELL * ROWS);
    let inside = |at: usize| (MARGIN..CELL - MARGIN).contains(&(at % CELL));
    let has_stone = |x, y| y / CELL * COLUMNS + x / CELL < usize::from(stones);
    let shade = |x, y| if has_stone(x, y) && inside(x) && inside(y) { 220 } else { 30 };
    let pixels: Vec<u8> = (0..width * height).map(|at| shade(at % width, at / width)).collect();

    let mut file = Vec::new();
    png::Encoder::new(&mut file, width as u32, height as u32)
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels))
        .expect("the pixels fill the picture, and memory can be written");
    file
}
