//! Trunk's post-build hook. It finishes `dist/` from the wasm that Trunk built, the styles, the glue
//! and the first view, rendered here from the app's own components.

mod sources;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs};

use offset_lab::keyword::Keyword;
use offset_lab::lesson;
use offset_lab::scenario::DisplayOptions;
use offset_lab::text::Lang;
use offset_lab::ui::app::{AppProps, AppRoot};
use offset_lab::ui::render_to_string;
use sources::{Module, Result, glue, packed, script, styles};

const APP_STYLES: &[&str] = &["colours", "base", "board", "app", "lesson"];
/// For what only the whole app shows. They come with its module.
const LATER_STYLES: &[&str] = &["check", "dialog"];
const WIDGET_STYLES: &[&str] = &["colours", "base", "board", "lesson", "widget"];

struct Dist(PathBuf);

fn main() -> Result<()> {
    let dist = Dist(env::var("TRUNK_STAGING_DIR").map_err(|_| "run this through `trunk build`")?.into());
    if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") {
        lesson::scenarios().map_err(|mistake| format!("a lesson cannot be played: {mistake}"))?;
    }
    let take = |name| Module::take_from(&dist.0, name);
    let (app, widget) = (take("app")?.with_styles(&styles(LATER_STYLES)?), take("widget")?);
    let template = fs::read_to_string(dist.0.join("index.html"))?;
    let course = lesson::bundle().as_bytes();
    let packed_with_course = |module: &Module| -> Result<String> {
        Ok(format!(
            "bindings:{},packedWasm:{},packedCourse:{}",
            module.bindings,
            packed(&module.wasm)?,
            packed(course)?
        ))
    };

    let mut modules = String::new();
    for (name, module) in [("lessons", &take("lessons")?), ("sandbox", &take("sandbox")?), ("app", &app)] {
        let wasm = dist.write_hashed(name, "wasm", &module.wasm)?;
        let bindings =
            dist.write_hashed(name, "js", format!("export default {};", module.bindings).as_bytes())?;
        modules += &format!("{name}:{{wasm:{wasm:?},bindings:{bindings:?}}},");
    }
    let loader = script("", &["board-calls", "page-calls", "tab-memory", "assets-fetched", "app"])?;
    dist.write("index.html", app_page(&template, &modules, &loader)?)?;
    dist.write("course.txt", course)?;

    let glue_files = ["board-calls", "page-calls", "tab-memory", "unpack", "assets-packed", "app"];
    dist.write("offline.html", app_page(&template, "", &script(&packed_with_course(&app)?, &glue_files)?)?)?;

    let build = format!("{},styles:{:?}", packed_with_course(&widget)?, styles(WIDGET_STYLES)?);
    dist.write(
        "offset-lab.js",
        script(&build, &["board-calls", "unpack", "assets-packed", "element", "fences"])?,
    )?;
    dist.write("offset-lab.d.ts", fs::read("static/offset-lab.d.ts")?)?;
    // Files of their own, since a strict content security policy allows nothing inline.
    dist.write("embed.css", styles(&["colours", "embed"])?)?;
    dist.write("embed.js", glue("embed")?)?;
    dist.write("embed.html", fs::read("static/embed.html")?)
}

impl Dist {
    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        Ok(fs::write(self.0.join(name), content)?)
    }

    /// A name that changes with the content, so that a cache never mixes two releases.
    fn write_hashed(&self, stem: &str, extension: &str, content: &[u8]) -> Result<String> {
        let mut hasher = DefaultHasher::new();
        content.hash(&mut hasher);
        let name = format!("{stem}-{:08x}.{extension}", hasher.finish() as u32);
        self.write(&name, content).map(|()| name)
    }
}

fn app_page(template: &str, modules: &str, script: &str) -> Result<String> {
    let head = format!(
        "<script>const MODULES={{{modules}}};\n{}</script><style>{}</style>",
        glue("first-view")?,
        styles(APP_STYLES)?
    );
    let first_view: String = Lang::ALL.iter().map(|lang| first_view(*lang)).collect();
    fill(
        template,
        &[("head", head), ("first-view", first_view), ("script", format!("<script>{script}</script>"))],
    )
}

fn first_view(lang: Lang) -> String {
    let preferred = DisplayOptions { lang: Some(lang), ..DisplayOptions::default() };
    let markup = render_to_string::<AppRoot>(AppProps { preferred, ..AppProps::default() });
    format!(r#"<div class="first-view" lang="{}" inert>{markup}</div>"#, lang.name())
}

fn fill(template: &str, slots: &[(&str, String)]) -> Result<String> {
    let is_markup = |line: &&str| !line.is_empty() && !line.starts_with("<!--");
    let mut page: String =
        template.lines().map(str::trim).filter(is_markup).flat_map(|line| [line, "\n"]).collect();
    for (name, content) in slots {
        let slot = format!(r#"<meta name="slot" content="{name}">"#);
        let (before, after) = page.split_once(&slot).ok_or(format!("a page template has no {slot}"))?;
        page = [before, content, after].concat();
    }
    Ok(page)
}
