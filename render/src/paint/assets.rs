//! The pictures and fonts that an operator supplies.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::OnceLock;

use ab_glyph::{Font, FontRef};
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};

/// The most pixels along either side of a picture's file.
const LONGEST_SIDE: u32 = 4096;

pub const RAID_CREATURES: &str = "raid/creatures";
pub const RAID_SECTORS: &str = "raid/sectors";
pub const RAID_DROPS: &str = "raid/drops";
pub const RAID_LOCATIONS: &str = "raid/locations";
pub const TRIAL_PLACES: &str = "dbd/places";
pub const DUEL_RIVALS: &str = "duel/rivals";
pub const DUNGEON_CREATURES: &str = "dungeon/creatures";

/// The folders of the content in which a picture, named by an id, shows what has that id.
pub const PICTURE_FOLDERS: [&str; 7] = [
    RAID_CREATURES,
    RAID_SECTORS,
    RAID_DROPS,
    RAID_LOCATIONS,
    TRIAL_PLACES,
    DUEL_RIVALS,
    DUNGEON_CREATURES,
];

static INSTALLED: OnceLock<Assets> = OnceLock::new();

#[derive(Default, PartialEq)]
pub struct Assets {
    /// By folder and id.
    pub pictures: BTreeMap<(&'static str, String), Picture>,
    /// For the letters that the built-in fonts lack, in the order in which they are tried.
    pub fonts: Vec<FontFile>,
}

impl Assets {
    /// Call this before anything is drawn. Sprites and palettes are built once, so a later call
    /// changes nothing. Returns whether these are the assets in use.
    pub fn install(self) -> bool {
        INSTALLED.set(self).err().is_none_or(|refused| Some(&refused) == INSTALLED.get())
    }
}

/// The operator's pictures in a folder, by id.
pub(crate) fn own_pictures(folder: &str) -> impl Iterator<Item = (&'static str, &'static Picture)> {
    let all = INSTALLED.get().into_iter().flat_map(|assets| &assets.pictures);
    all.filter(move |((within, _), _)| *within == folder).map(|((_, id), it)| (id.as_str(), it))
}

pub(crate) fn has_own_picture(folder: &str, id: &str) -> bool {
    own_pictures(folder).any(|(own, _)| own == id)
}

pub(super) fn own_fonts() -> impl Iterator<Item = FontRef<'static>> {
    let files = INSTALLED.get().into_iter().flat_map(|assets| &assets.fonts);
    files.filter_map(|file| FontRef::try_from_slice(&file.0).ok())
}

#[derive(PartialEq)]
pub struct FontFile(Vec<u8>);

impl FontFile {
    pub fn new(bytes: Vec<u8>) -> Result<Self, &'static str> {
        let is_usable =
            |font: FontRef<'_>| font.units_per_em().is_some() && font.height_unscaled() > 0.0;
        match FontRef::try_from_slice(&bytes).is_ok_and(is_usable) {
            true => Ok(Self(bytes)),
            false => Err("it is not a TrueType or OpenType font"),
        }
    }
}

/// A picture that stands upright, with its colours multiplied by their opacity.
#[derive(PartialEq)]
pub struct Picture {
    image: RgbaImage,
    /// It fills its place and loses its edges, as a scene may. A figure is shown whole.
    is_scene: bool,
}

impl Picture {
    /// Reads a PNG, JPEG or WebP for one of the [`PICTURE_FOLDERS`]. The error says what is wrong.
    pub fn decode(folder: &str, bytes: &[u8]) -> Result<Self, String> {
        let unreadable =
            |cause: &dyn std::error::Error| format!("it is not a whole PNG, JPEG or WebP: {cause}");
        let reader = ImageReader::new(Cursor::new(bytes))
            .with_guessed_format()
            .map_err(|it| unreadable(&it))?;
        let mut decoder = reader.into_decoder().map_err(|it| unreadable(&it))?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > LONGEST_SIDE || width.min(height) == 0 {
            return Err(format!(
                "it has {width}×{height} pixels, and a side may have 1 to {LONGEST_SIDE}"
            ));
        }
        let orientation = decoder.orientation().map_err(|it| unreadable(&it))?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(|it| unreadable(&it))?;
        image.apply_orientation(orientation);
        let mut image = image.into_rgba8();
        // Scaling would otherwise mix in the colours of pixels that cannot be seen.
        for image::Rgba([red, green, blue, alpha]) in image.pixels_mut() {
            for channel in [red, green, blue] {
                *channel = (u16::from(*channel) * u16::from(*alpha) / 255) as u8;
            }
        }
        let whole = Self { image, is_scene: [RAID_LOCATIONS, DUEL_RIVALS].contains(&folder) };
        // Only as much is kept as the largest sprite of its kind needs.
        let (width, height) = match folder {
            RAID_LOCATIONS => (720, 240),
            DUEL_RIVALS => (140, 196),
            _ => (256, 256),
        };
        Ok(Self { image: whole.scaled(width, height), ..whole })
    }

    /// A scene at just this size, or a figure as large as fits within it.
    pub(super) fn scaled(&self, width: u32, height: u32) -> RgbaImage {
        let (own_width, own_height) = self.image.dimensions();
        let is_wider = own_width * height > own_height * width;
        let part = |whole: u32, over: u32, under: u32| (whole * over / under).max(1);
        let (shown, size) = match (self.is_scene, is_wider) {
            (true, true) => ((part(own_height, width, height), own_height), (width, height)),
            (true, false) => ((own_width, part(own_width, height, width)), (width, height)),
            (false, true) => ((own_width, own_height), (width, part(width, own_height, own_width))),
            (false, false) => {
                ((own_width, own_height), (part(height, own_width, own_height), height))
            }
        };
        let (left, top) = ((own_width - shown.0) / 2, (own_height - shown.1) / 2);
        let shown = imageops::crop_imm(&self.image, left, top, shown.0, shown.1);
        imageops::resize(&*shown, size.0, size.1, FilterType::Triangle)
    }
}

#[cfg(test)]
mod tests {
    use image::codecs::jpeg::JpegEncoder;
    use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};

    use super::*;

    /// Red on the left and blue on the right.
    fn flag(width: u32, height: u32) -> RgbImage {
        RgbImage::from_fn(width, height, |x, _| {
            Rgb(if x < width / 2 { [255, 0, 0] } else { [0, 0, 255] })
        })
    }

    fn saved(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        image.write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn a_figure_is_shown_whole_and_a_scene_fills_its_place_in_each_format() {
        for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
            let size = |folder| {
                let picture = Picture::decode(folder, &saved(&flag(80, 40), format)).unwrap();
                picture.scaled(60, 60).dimensions()
            };
            assert_eq!([size(RAID_CREATURES), size(DUEL_RIVALS)], [(60, 30), (60, 60)]);
        }
        for (width, height) in [(1, 1), (4096, 1), (1, 4096)] {
            for folder in PICTURE_FOLDERS {
                Picture::decode(folder, &saved(&flag(width, height), ImageFormat::Png))
                    .unwrap()
                    .scaled(40, 40);
            }
        }
    }

    #[test]
    fn a_photo_is_turned_as_its_metadata_says() {
        // A TIFF header with one entry: orientation 6, a quarter turn clockwise.
        let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        encoder.encode_image(&flag(80, 40)).unwrap();
        let image = Picture::decode(RAID_CREATURES, &bytes).unwrap().image;
        assert_eq!(image.dimensions(), (128, 256));
        assert!(image[(64, 20)][0] > 200 && image[(64, 236)][2] > 200, "red is on top");
    }

    #[test]
    fn what_is_too_large_cut_short_or_no_picture_is_refused() {
        let png = saved(&flag(80, 40), ImageFormat::Png);
        let refusal = |bytes: &[u8]| Picture::decode(RAID_CREATURES, bytes).err().unwrap();
        assert!(refusal(&saved(&flag(4097, 1), ImageFormat::Png)).contains("4097×1 pixels"));
        for bytes in [&png[..png.len() / 2], b"GIF89a", b""] {
            assert!(refusal(bytes).contains("not a whole PNG"));
        }
        assert!(FontFile::new(png).is_err());
    }
}
