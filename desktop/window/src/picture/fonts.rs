//! The system's fonts. None is opened until a character needs it.

use std::collections::HashSet;
use std::fs::File;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, Source, Stretch, Style, Weight};
use harfrust::Font;
use memmap2::Mmap;

/// The first three have the widths that the layout has measured. The last three give Chinese its own forms.
const PREFERRED: [&str; 8] = [
    "Liberation Sans",
    "Arial",
    "Helvetica",
    "Noto Sans",
    "DejaVu Sans",
    "Noto Sans CJK SC",
    "PingFang SC",
    "Microsoft YaHei",
];

pub struct Fonts {
    installed: Database,
    /// The regular and the bold fonts that have been needed. The first of each is the one for Latin letters.
    opened: [Vec<Font>; 2],
    /// The characters that no font has, so that the search is not repeated for every frame.
    missing: HashSet<char>,
}

impl Fonts {
    /// `None` if no font has Latin letters.
    pub fn of_system() -> Option<Self> {
        let mut installed = Database::new();
        installed.load_system_fonts();
        let mut fonts = Self { installed, opened: Default::default(), missing: HashSet::new() };
        fonts.font_for('a', false)?;
        fonts.font_for('a', true)?;
        Some(fonts)
    }

    pub fn font_for(&mut self, character: char, is_bold: bool) -> Option<Font> {
        let opened = &mut self.opened[usize::from(is_bold)];
        if let Some(font) = opened.iter().find(|font| has(font, character)) {
            return Some(font.clone());
        }
        if self.missing.contains(&character) {
            return None;
        }
        let mut faces: Vec<&FaceInfo> = self.installed.faces().collect();
        faces.sort_by_cached_key(|face| rank(face, if is_bold { Weight::BOLD } else { Weight::NORMAL }));
        let found = faces.into_iter().filter_map(open).find(|font| has(font, character));
        match &found {
            Some(font) => opened.push(font.clone()),
            None => _ = self.missing.insert(character),
        }
        found
    }
}

/// A glyph that is only a bitmap, as most emoji are, does not count.
pub fn has(font: &Font, character: char) -> bool {
    let glyph = font.charmap().map_unicode(character).filter(|glyph| glyph.to_u32() != 0);
    glyph.is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
}

/// The best is the least. The name settles a tie, as the order of a folder's files may vary.
fn rank(face: &FaceInfo, weight: Weight) -> impl Ord {
    let family = face.families.first().map_or("", |(name, _)| name);
    let is_odd = face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
    let preference = PREFERRED.iter().position(|&name| name == family).unwrap_or(PREFERRED.len());
    (is_odd, preference, !family.contains("Sans"), face.weight.0.abs_diff(weight.0), &face.post_script_name)
}

/// The file is mapped, as a Chinese font has 20 MB and a name needs a few pages of it.
fn open(face: &FaceInfo) -> Option<Font> {
    let Source::File(path) = &face.source else { return None };
    let file = File::open(path).ok()?;
    // SAFETY: the file must not change while it is mapped. Installers replace a font's file, and do not edit it.
    let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(unsafe { Mmap::map(&file) }.ok()?);
    Font::new(bytes, face.index)
}
