//! Workbooks are tables like any other.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet};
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

pub fn xlsx(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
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
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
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
    assert_ends(refusal(&book, ""), "[sheet=Red] [sheet=Blue] [sheets]");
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
    assert_has(refusal(far, ""), "the limit is 3,000,000 cells");
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// An .xlsx file whose only sheet has a row for each of these cells of column A.
fn bare_xlsx(cells: &[&str]) -> Vec<u8> {
    let rows = lines(cells.iter().zip(1..), |(cell, row)| {
        format!(r#"<row r="{row}"><c r="A{row}"{cell}</c></row>"#)
    });
    let relation = |kind, target| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        (
            "_rels/.rels",
            &relation("officeDocument", "xl/workbook.xml"),
        ),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="One" r:id="a"/></sheets></workbook>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &relation("worksheet", "worksheets/sheet1.xml"),
        ),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ])
}

#[test]
fn a_formula_without_its_value_is_no_blank_and_its_zero_is_no_ten() {
    let unworked = bare_xlsx(&["><v>2</v>", "><f>3+3</f><v/>", "><v>5</v>"]);
    let mut at_zero = log("Red", &[5, 1]);
    at_zero
        .write(5, 2, Formula::new("RANDBETWEEN(1,10)"))
        .unwrap();
    for (book, given) in [
        (&unworked, ""),
        (&unworked, "skip cells=A:A"),
        (&xlsx([at_zero]), "of=d10"),
    ] {
        assert_ends(
            refusal(book, given),
            "open the file in a spreadsheet and save it again",
        );
    }
    let worked = bare_xlsx(&[
        "><f>1+1</f><v>2</v>",
        r#" t="str"><f>""</f><v></v>"#,
        "><v>5</v>",
    ]);
    assert_eq!(ordered(&read(worked, "")), [2, 5]);
}

#[test]
fn a_number_is_read_as_the_spreadsheet_shows_it() {
    assert_eq!(
        ordered(&read(bare_xlsx(&["><v>14.000000000000002</v>"]), "of=d20")),
        [14]
    );
}

#[test]
fn hidden_rows_are_a_doubt_if_they_make_the_bias_and_otherwise_a_note() {
    let book = |hidden: Vec<i64>| {
        let mut sheet = Worksheet::new();
        sheet
            .write_column(0, 0, hidden.iter().copied().chain(throws(120, 6)))
            .unwrap();
        for row in 0..hidden.len() {
            sheet.set_row_hidden(row as u32).unwrap();
        }
        // Its part has the same name as that of the first worksheet, in another folder.
        let mut chart = rust_xlsxwriter::Chart::new_column();
        chart.add_series().set_values("Sheet1!$A$1:$A$5");
        let mut book = Workbook::new();
        book.push_worksheet(sheet);
        book.add_chartsheet().insert_chart(0, 0, &chart).unwrap();
        book.save_to_buffer().unwrap()
    };
    assert_eq!(
        doubts(&read(book(vec![6; 60]), "")),
        ["Gaps [cells=A1:A180]"]
    );
    assert!(doubts(&read(book(vec![6; 60]), "cells=A:A")).is_empty());
    let mut second = log("Red", &[5, 1, 6, 2]);
    second.set_row_hidden(4).unwrap();
    assert_eq!(read(xlsx([Worksheet::new(), second]), "").notes.len(), 1);
    let few = read(book(vec![1, 4]), "");
    assert_eq!((few.throw_count(), doubts(&few).len()), (122, 0));
    assert_has(few.notes[0].to_string(), "2 throws are in hidden rows");
}

#[test]
fn a_hidden_sheet_is_read_only_if_it_is_named_or_alone() {
    let hidden = || {
        let mut sheet = log("Old", &[3, 3]);
        sheet.set_hidden(true);
        sheet
    };
    let book = xlsx([log("Red", &[5, 1]), hidden()]);
    assert_eq!(ordered(&read(&book, "sheets")), [5, 1]);
    assert_has(read(&book, "").to_string(), "Old!B1:C5 (a hidden sheet)");
    assert_eq!(ordered(&read(&book, "sheet=old")), [3, 3]);
    assert_eq!(
        ordered(&read(xlsx([Worksheet::new(), hidden()]), "")),
        [3, 3]
    );
}

#[test]
fn sheets_are_joined_in_order_and_one_without_throws_is_passed_over() {
    let mut read_me = Worksheet::new();
    read_me.write(0, 0, "A sheet for each night").unwrap();
    let book = xlsx([read_me, log("Mon", &[5, 1]), log("Tue", &[3, 4])]);
    let all = read(&book, "sheets");
    assert_eq!(ordered(&all), [5, 1, 3, 4]);
    assert_has(all.to_string(), "Read Mon!C4:C5 and Tue!C4:C5: 4 throws");
    assert_eq!(ordered(&read(&book, "sheet=Tue sheet=Mon")), [3, 4, 5, 1]);
    assert_has(refusal(&book, "sheet=Tue sheet=tue"), "chosen twice");
    assert_has(refusal(&book, "sheets of=d4"), "Mon: cell C4");
}

#[test]
fn one_endless_cell_is_refused_before_it_is_held() {
    let cell = format!(r#" t="inlineStr"><is><t>{}</t></is>"#, "a".repeat(2 << 20));
    assert_has(refusal(bare_xlsx(&[&cell]), ""), "too much text");
}

#[test]
fn what_is_no_workbook_is_named_in_plain_words() {
    let locked = [
        ("content.xml", ""),
        ("META-INF/manifest.xml", "<manifest:encryption-data/>"),
    ];
    for (parts, cause) in [
        (&[("xl/workbook.bin", "")][..], "(.xlsb)"),
        (&[("Index/Document.iwa", "")], "a Numbers document"),
        (&[("throws.csv", "1")], "a zip archive"),
        (&locked, "a password"),
    ] {
        assert_has(refusal(zipped(parts), ""), cause);
    }
}

#[test]
fn the_sheets_of_a_series_are_advised_together_and_without_the_others() {
    let book = |names: &[&str]| {
        xlsx(
            names
                .iter()
                .zip(1..)
                .map(|(name, face)| log(name, &[face, 6, 2])),
        )
    };
    assert_ends(
        refusal(book(&["Night 1", "Night 2", "Night 3"]), ""),
        "\" [sheets]",
    );
    let with_others = refusal(book(&["Party", "S1", "S2", "S3"]), "");
    assert_ends(with_others, "\" [sheet=S1 sheet=S2 sheet=S3]");
    assert_has(
        refusal(book(&["Die 1", "Die 2", "Die 3"]), ""),
        "\" [sheet=Die 1]",
    );
}
