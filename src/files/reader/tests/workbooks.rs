//! Workbooks are tables like any other.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

fn log(name: &str, throws: &[u8]) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.set_name(name).unwrap();
    sheet.write(0, 1, "My \"lucky\" die").unwrap();
    sheet.write_row(2, 1, ["When", "Result"]).unwrap();
    let date = Format::new().set_num_format("yyyy-mm-dd");
    for (row, &throw) in (3..).zip(throws) {
        let day = ExcelDateTime::from_ymd(2026, 1, throw).unwrap();
        sheet.write_with_format(row, 1, &day, &date).unwrap();
        sheet.write(row, 2, throw).unwrap();
    }
    sheet
}

fn xlsx(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut book = Workbook::new();
    sheets
        .into_iter()
        .for_each(|sheet| book.push_worksheet(sheet));
    book.save_to_buffer().unwrap()
}

/// An .ods file of one column, from each number and how many rows repeat it. Zero is blank.
fn ods(rows: &[(u8, u32)], indent: u32) -> Vec<u8> {
    let row = |&(number, repeats): &(u8, u32)| {
        let cell = match number {
            0 => String::new(),
            _ => format!(r#" office:value-type="float" office:value="{number}""#),
        };
        let blanks = match number {
            6 => format!(r#"<table:table-cell table:number-columns-repeated="{indent}"/>"#),
            _ => String::new(),
        };
        format!(
            r#"<table:table-row table:number-rows-repeated="{repeats}">{blanks}<table:table-cell{cell}/></table:table-row>"#
        )
    };
    let content = format!(
        r#"<table:table table:name="One">{}</table:table>"#,
        lines(rows, row)
    );
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ] {
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_sheet_keeps_the_numbers_of_its_rows_and_columns() {
    let book = xlsx([Worksheet::new(), log("Red", &[5, 1, 6, 2])]);
    assert_eq!(ordered(&read(&book, "")), [5, 1, 6, 2]);
    assert_eq!(ordered(&read(&book, "column=3")), [5, 1, 6, 2]);
    assert_has(refusal(&book, "of=d4"), "line 4: \"5\"");
}

#[test]
fn several_sheets_with_data_need_a_choice() {
    let book = xlsx([log("Red", &[5, 1]), log("Blue", &[3, 3, 4])]);
    assert_ends(refusal(&book, ""), "[sheet=Red] [sheet=Blue]");
    assert_eq!(ordered(&read(&book, "sheet=blue")), [3, 3, 4]);
    assert_has(refusal(&book, "sheet=Green"), "no sheet \"Green\"");
    assert_has(refusal("1 2", "sheet=Red"), "no workbook");
    assert_has(refusal(xlsx([Worksheet::new()]), ""), "empty");
    assert_has(
        refusal(&book[..book.len() / 2], ""),
        "no workbook that can be read",
    );
}

#[test]
fn a_cell_in_the_far_corner_is_just_one_more_cell() {
    let mut sheet = log("Red", &[5, 1, 6, 2]);
    sheet.write(1_048_575, 16_383, "end").unwrap();
    assert_eq!(ordered(&read(xlsx([sheet]), "")), [5, 1, 6, 2]);
}

#[test]
fn an_open_document_is_measured_before_it_is_unfolded() {
    assert_eq!(
        ordered(&read(ods(&[(5, 1), (2, 2), (0, 1_000_000)], 0), "")),
        [5, 2, 2]
    );
    let far = ods(&[(5, 1), (0, 90_000), (6, 1)], 1_000);
    assert_has(refusal(far, ""), "may span 3,000,000 cells");
}
