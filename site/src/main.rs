//! Trunk's post-build hook. It finishes `dist/` from the wasm that Trunk built, the styles, the glue
//! and the first view, rendered here from the app's own components.

mod sources;

use std::path::PathBuf;
use std::{env, fs};

use offset_lab::keyword::Keyword;
use offset_lab::scenario::DisplayOptions;
use offset_lab::text::Lang;
use offset_lab::ui::app::{AppProps, AppRoot};
use offset_lab::ui::render_to_string;
use sources::{Module, Result};

fn main() -> Result<()> {
    let staging = PathBuf::from(env::var("TRUNK_STAGING_DIR").map_err(|_| "run this through `trunk build`")?);
    let module = Module::take_from(&staging)?;
    let template = fs::read_to_string(staging.join("index.html"))?;

    let build = format!("{{wasm:{:?},course:\"course.txt\"}}", module.file_name);
    let script = sources::script(&module, &build, &["assets-fetched", "browser", "start-app"])?;
    let preload = format!(
        r#"<link rel="preload" href="{}" as="fetch" type="application/wasm" crossorigin>"#,
        module.file_name
    );
    fs::write(staging.join("index.html"), app_page(&template, &preload, &script)?)?;
    Ok(())
}

fn app_page(template: &str, preload: &str, script: &str) -> Result<String> {
    let styles = sources::styles(&sources::all_styles()?)?;
    let head = format!("{preload}<script>{}</script><style>{styles}</style>", sources::glue("first-view")?);
    let first_view: String = Lang::ALL.iter().map(|lang| first_view(*lang)).collect();
    let mut page: String = template
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("<!--"))
        .collect::<Vec<_>>()
        .join("\n");
    for (name, content) in
        [("head", head), ("first-view", first_view), ("script", format!("<script>{script}</script>"))]
    {
        let slot = format!(r#"<meta name="slot" content="{name}">"#);
        let (before, after) = page.split_once(&slot).ok_or(format!("index.html has no {slot}"))?;
        page = [before, &content, after].concat();
    }
    Ok(page)
}

fn first_view(lang: Lang) -> String {
    let preferred = DisplayOptions { lang: Some(lang), ..DisplayOptions::default() };
    let markup = render_to_string::<AppRoot>(AppProps { fragment: String::new(), preferred });
    format!(r#"<div class="first-view" lang="{}" inert>{markup}</div>"#, lang.name())
}
