//! A file with its sheets, and which of those are read.

use std::io::Read;

use super::Cancellation;
use super::account::{Accounted, Reason};
use super::cells::address::Range;
use super::cells::sheet::Sheet;
use super::cells::{self, Page, value};
use super::error::ReadError;
use super::excerpt::Excerpt;
use super::guess::heading;
use super::options::{Options, Remedy};
use crate::text::{printable, quoted, some_of};

/// A file or a paste, loaded once to be read under any options. It can be shared between threads.
pub struct Document {
    /// What a message calls it, where it is one of several.
    pub name: String,
    pages: Vec<Page>,
}

impl Document {
    /// Loads text or a workbook. For a paste, pass its bytes.
    pub fn open(stream: impl Read, cancellation: &Cancellation) -> Result<Self, ReadError> {
        Ok(Self {
            name: String::new(),
            pages: cells::pages(stream, cancellation)?,
        })
    }

    /// The start of the first sheet that the options ask for, or else of the first there is.
    pub fn excerpt(&self, options: &Options) -> Excerpt {
        let page = self
            .chosen(options)
            .map_or(&self.pages[0], |pages| pages[0]);
        (page.sheet.as_ref()).map_or(Excerpt::default(), |sheet| Excerpt::of(sheet, 300, 60))
    }

    pub fn bytes(&self) -> usize {
        let sheets = self.pages.iter().flat_map(|page| &page.sheet);
        sheets.map(Sheet::bytes).sum()
    }

    /// The pages that the options ask for. One that holds no throw of the roll, or that is hidden,
    /// is read only if it is named, or for want of any other.
    pub(super) fn chosen(&self, options: &Options) -> Result<Vec<&Page>, ReadError> {
        if !options.sheets.is_empty() {
            return self.named(&options.sheets);
        }
        let mut pages = Vec::from_iter(&self.pages);
        for is_wanted in [
            &|page: &&Page| holds_throws(page, options),
            &|page: &&Page| !page.is_hidden,
        ] as [&dyn Fn(&&Page) -> bool; 2]
        {
            if pages.len() > 1 && pages.iter().any(is_wanted) {
                pages.retain(is_wanted);
            }
        }
        if pages.len() == 1 || options.all_sheets {
            return Ok(pages);
        }
        let problem = format!("several sheets hold data, among them {}", names(&pages));
        Err(ReadError::new(problem).or(rivals(&pages)))
    }

    fn named(&self, wanted: &[String]) -> Result<Vec<&Page>, ReadError> {
        let all = Vec::from_iter(&self.pages);
        if all[0].name.is_none() {
            return Err(ReadError::new("it is no workbook, so it has no sheets"));
        }
        let mut pages: Vec<&Page> = Vec::new();
        for name in wanted {
            let is_it =
                |page: &&Page| page.name.as_deref().map(value::folded) == Some(value::folded(name));
            if pages.iter().any(is_it) {
                return Err(ReadError::new(format!(
                    "the sheet {} is chosen twice",
                    quoted(name)
                )));
            }
            let Some(page) = all.iter().copied().find(is_it) else {
                let (name, others) = (quoted(name), names(&all));
                let problem = format!("no sheet {name} holds data, unlike {others}");
                return Err(ReadError::new(problem).or(all.chunks(1).map(choosing)));
            };
            pages.push(page);
        }
        Ok(pages)
    }

    /// The sheets that were passed over, though the options named no others.
    pub(super) fn passed_over(&self, chosen: &[&Page], prefix: &str) -> Vec<Accounted> {
        let others = self
            .pages
            .iter()
            .filter(|page| !chosen.iter().any(|read| std::ptr::eq(*read, *page)));
        let part = |page: &Page| {
            let mut range: Option<Range> = None;
            let extents = page.sheet.as_ref().ok()?.each_row(|row| {
                range = Some(range.map_or(row.extent(), |range| range.with(row.extent())));
                Ok(true)
            });
            let reason = if page.is_hidden {
                Reason::HiddenSheet
            } else {
                Reason::NoThrows
            };
            let prefix = format!("{prefix}{}!", printable(page.name.as_deref()?));
            Some(Accounted::of_sheet(
                prefix,
                extents.ok().and(range)?,
                reason,
            ))
        };
        others.filter_map(part).collect()
    }
}

fn holds_throws(page: &Page, options: &Options) -> bool {
    let (Ok(sheet), Some(roll)) = (&page.sheet, &options.roll) else {
        return true;
    };
    // Counts need not fit the roll, and the sum of dice is not that of each.
    let fits = |text: &str| match options.shape {
        Some(_) => value::are_values(roll, text),
        None => value::within(roll, text).all(|value| value::throw(roll, value).is_some()),
    };
    let mut is_found = sheet.unworked.is_some();
    let _ = sheet.each_row(|row| {
        is_found |= row.filled().any(|cell| fits(cell.text));
        Ok(!is_found)
    });
    is_found
}

fn names(pages: &[&Page]) -> String {
    some_of(
        pages
            .iter()
            .map(|page| quoted(page.name.as_deref().unwrap_or_default())),
        "and",
    )
}

/// Sheets whose names differ only in digits, such as `Night 1` and `Night 2`, go together.
fn rivals(pages: &[&Page]) -> Vec<Remedy> {
    let stem = |page: &Page| {
        page.name
            .as_deref()
            .unwrap_or_default()
            .replace(char::is_numeric, "")
    };
    let series = pages.chunk_by(|a, b| stem(a) == stem(b) && !heading::names_dice(&stem(a)));
    let mut rivals = Vec::from_iter(pages.chunks(1).map(choosing));
    match series.max_by_key(|series| series.len()) {
        Some(all) if all.len() == pages.len() => rivals.insert(0, Remedy::AllSheets),
        Some(series @ [_, _, ..]) => rivals.insert(0, choosing(series)),
        _ => rivals.insert(2, Remedy::AllSheets),
    }
    rivals
}

fn choosing(pages: &[&Page]) -> Remedy {
    Remedy::Sheets(pages.iter().filter_map(|page| page.name.clone()).collect())
}
