//! Checks `site.toml` and the files in `locales/`, and compiles them into the page.

mod locale;
mod messages;
mod site;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use locale::Locale;
use site::Site;

fn main() {
    if let Err(error) = generate() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn generate() -> Result<(), Box<dyn Error>> {
    let site_path = env::var("TEFUDA_SITE").unwrap_or("site.toml".to_owned());
    println!("cargo::rerun-if-env-changed=TEFUDA_SITE");
    println!("cargo::rerun-if-changed={site_path}");
    println!("cargo::rerun-if-changed=locales");

    let mut sources = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            sources.push((tag.to_owned(), read(&path)?));
        }
    }
    let languages: Vec<&str> = sources.iter().map(|(tag, _)| tag.as_str()).collect();
    let site = Site::parse(&read(Path::new(&site_path))?, &languages)
        .map_err(|fault| format!("{site_path}: {fault}"))?;
    let locales = sources.iter().map(|(tag, source)| Locale::parse(tag, source, &site.terms(tag)));
    let messages = messages::code(locales.collect::<Result<_, _>>()?)?;

    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("site.rs"), site.code())?;
    Ok(fs::write(Path::new(&out).join("messages.rs"), messages)?)
}

fn read(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))
}
