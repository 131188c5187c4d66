//! A macro for fixed sets of sprites, which code refers to by enum variant.

/// Declares an enum of sprites, and a list of their SVGs and widths in the same order. The folder
/// is relative to the file that uses the macro.
macro_rules! sprite_enum {
    ($name:ident, $list:ident in $folder:literal; $($sprite:ident: $file:literal at $width:expr,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(super) enum $name {
            $($sprite,)*
        }

        pub(super) const $list: &[(&str, i32)] =
            &[$((include_str!(concat!($folder, "/", $file, ".svg")), $width),)*];
    };
}

pub(crate) use sprite_enum;
