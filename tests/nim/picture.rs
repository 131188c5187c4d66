//! The pile of stones, as a row of squares.

const CELL: usize = 24;
const MARGIN: usize = 3;
const CELLS: usize = 21;

pub fn draw(stones: u8) -> Vec<u8> {
    let (width, height) = (CELL * CELLS, CELL);
    let inside = |at: usize| (MARGIN..CELL - MARGIN).contains(&(at % CELL));
    let shade = |x, y| if x / CELL < stones.into() && inside(x) && inside(y) { 220 } else { 30 };
    let pixels: Vec<u8> = (0..width * height).map(|at| shade(at % width, at / width)).collect();

    let mut file = Vec::new();
    png::Encoder::new(&mut file, width as u32, height as u32)
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels))
        .expect("the pixels fill the picture, and memory can be written");
    file
}
