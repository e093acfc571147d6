//! The lessons' files.

use std::path::Path;

/// The names, less `.txt`, and the texts of those in a folder.
pub fn texts_in(folder: &Path) -> Vec<(String, String)> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| (path.file_stem().unwrap().display().to_string(), std::fs::read_to_string(path).unwrap());
    let mut files: Vec<_> = paths.filter(|path| path.extension() == Some("txt".as_ref())).map(|it| read(&it)).collect();
    files.sort();
    files
}

pub fn lessons() -> Vec<(String, String)> {
    let lessons = texts_in(Path::new("www/lessons"));
    assert!(lessons.len() >= 15);
    lessons
}
