//! A view in, a picture or its words out. Nothing here does I/O or sees more than a view.

mod words;

pub use words::{Arg, Catalog, Lang};
