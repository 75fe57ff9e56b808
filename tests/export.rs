//! `offset-lab export`, and Markdown files as input, run as a user would.

use std::fs;
use std::path::Path;
use std::process::Command;

use pulldown_cmark::{Event, Options, Parser, Tag};

const EARLY_COMMIT: &str = "committed=42\npoll\ncommit\ncrash\n";
const MARKUP: &str = r"<script>a</script> &amp; *b* `c` [d](e) | \| ~~f~~ $g$ {h} https://i.example";

/// Saves `content` as `file`, and runs the command on it. Gives the status, the output and the errors.
fn offset_lab(arguments: &str, file: &str, content: &str) -> (i32, String, String) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("export");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(file), content).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_offset-lab"));
    let output = command.current_dir(folder).args(arguments.split(' ')).arg(file).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

/// The content of each `text` element that has no element inside it.
fn texts(svg: &str) -> Vec<&str> {
    svg.split("</text>").filter_map(|before| Some(before.rsplit_once('>')?.1)).collect()
}

fn figure<'a>(svg: &'a str, label: &str) -> &'a str {
    texts(svg).into_iter().skip_while(|text| *text != label).nth(1).unwrap()
}

#[test]
fn the_table_has_a_row_for_the_start_and_each_step() {
    let (status, table, _) = offset_lab("export markdown", "table.txt", EARLY_COMMIT);
    let rows: Vec<_> = table.lines().skip(2).collect();
    assert_eq!(status, 0);
    assert_eq!(
        rows,
        [
            "| 0 | begin | 42 | 42 | 8 | 2 | none | none | none |  |",
            "| 1 | poll | 43 | 42 | 8 | 2 | none | none | none |  |",
            "| 2 | commit | 43 | 43 | 7 | 2 | 42 | none | none |  |",
            "| 3 | crash | none | 43 | 7 | 2 | none | 42 | none |  |",
        ]
    );
}

#[test]
fn a_markdown_renderer_shows_the_tables_markup_as_text() {
    let (_, table, _) =
        offset_lab("export markdown", "markup.txt", &format!("produce key=<b>\nnote {MARKUP}"));
    let mut cells: Vec<String> = Vec::new();
    for event in Parser::new_ext(&table, Options::all()) {
        match event {
            Event::Start(Tag::TableCell) => cells.push(String::new()),
            Event::Text(text) => *cells.last_mut().unwrap() += &text,
            Event::Start(Tag::Table(_) | Tag::TableHead | Tag::TableRow) | Event::End(_) => {}
            markup => panic!("{markup:?}"),
        }
    }
    assert_eq!((cells[21].as_str(), cells[29].as_str()), ("produce key=<b>", MARKUP));
    assert!(!table.contains("://"));
}

#[test]
fn the_picture_shows_the_chosen_step_language_and_theme() {
    let (_, last, _) = offset_lab("export svg", "steps.txt", EARLY_COMMIT);
    assert_eq!([figure(&last, "Committed"), figure(&last, "Lost")], ["43", "42"]);
    let (_, first, _) = offset_lab("export svg --at 1 --lang vi --theme dark", "steps.txt", EARLY_COMMIT);
    assert_eq!([figure(&first, "Committed"), figure(&first, "Bị mất")], ["42", "không"]);
    assert!(last.contains(r##"fill="#ffffff""##) && !first.contains(r##"fill="#ffffff""##));
    let (_, by_text, _) =
        offset_lab("export svg", "steps.txt", &format!("at=1\nlang=vi\ntheme=dark\n{EARLY_COMMIT}"));
    assert_eq!(by_text, first);
}

#[test]
fn the_picture_needs_nothing_from_a_page_and_holds_no_markup_of_the_authors() {
    let (_, svg, _) =
        offset_lab("export svg", "alone.txt", "produce key=<b>\nnote <script>a</script> &amp;\u{1}");
    assert!(svg.starts_with("<svg ") && svg.contains(r#"xmlns="http://www.w3.org/2000/svg""#));
    assert!(texts(&svg).contains(&"&lt;script&gt;a&lt;/script&gt; &amp;amp;"));
    for foreign in ["var(", "href", "<style", "<script", "<b>", "tabindex", "\"#\"", "\u{1}"] {
        assert!(!svg.contains(foreign), "{foreign}");
    }
}

#[test]
fn a_long_word_is_broken_and_none_of_it_is_lost() {
    let (_, svg, _) = offset_lab("export svg", "long.txt", &format!("poll\nnote {}", "Ж".repeat(300)));
    let lines: Vec<usize> = texts(&svg).iter().map(|text| text.matches('Ж').count()).collect();
    assert_eq!(lines.iter().sum::<usize>(), 300);
    assert!(lines.iter().all(|letters| *letters < 90), "{lines:?}");
}

#[test]
fn what_cannot_be_exported_is_named() {
    for (arguments, content, message) in [
        ("export svg --at 4", EARLY_COMMIT, "bad.txt: There is no step 4. Use --at 0 to 3."),
        ("export svg --fence 2", EARLY_COMMIT, "bad.txt: There is no scenario 2; it has 1."),
        ("export markdown", "poll\nwrite 47", "bad.txt: line 2: "),
    ] {
        let (status, out, errors) = offset_lab(arguments, "bad.txt", content);
        assert_eq!((status, out.as_str()), (2, ""));
        assert!(errors.starts_with(message), "{errors}");
    }
}

/// Each `expect lag=1` is wrong, and those in a fence of ours must be reported.
const GUIDE: &str = "\
```offset-lab
committed=42
expect lag=8
```

```text
expect lag=1
```

````markdown
```offset-lab
expect lag=1
```
````

> ~~~offset-lab
> committed=45
> expect lag=1
> ~~~

1. In a list:

   ```offset-lab title=\"x\"
   expect lag=1
   ```

!!! note

    === \"A tab\"
        ```offset-lab

        expect lag=1
        ```
";

#[test]
fn run_checks_each_fence_and_names_the_files_own_lines() {
    for guide in [GUIDE.to_owned(), GUIDE.replace('\n', "\r\n")] {
        let (status, _, errors) = offset_lab("run", "guide.md", &guide);
        let places: Vec<_> = errors.lines().map(|line| line.split(": ").nth(1).unwrap()).collect();
        assert_eq!((status, places), (1, vec!["line 18", "line 24", "line 32"]));
    }
}

#[test]
fn export_takes_one_fence_of_a_guide() {
    let (_, svg, _) = offset_lab("export svg --fence 2", "second.md", GUIDE);
    assert_eq!(figure(&svg, "Committed"), "45");
}
