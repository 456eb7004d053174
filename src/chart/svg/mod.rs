//! Writes a picture as SVG: on white, and readable in grey.

mod bars;
mod frame;
mod ink;
mod plot;
mod ranges;
mod sheet;

use super::picture::{Chart, Picture};
use sheet::Sheet;

impl Picture {
    /// A whole SVG file.
    pub fn to_svg(&self) -> String {
        let mut sheet = Sheet::new();
        sheet.paragraph(&self.title, ink::TITLE);
        sheet.advance(4.0);
        for caption in &self.captions {
            sheet.paragraph(caption, ink::CAPTION);
        }
        for chart in &self.charts {
            sheet.advance(20.0);
            match chart {
                Chart::Bars(chart) => bars::draw(&mut sheet, chart),
                Chart::Plot(chart) => plot::draw(&mut sheet, chart),
                Chart::Ranges(chart) => ranges::draw(&mut sheet, chart),
            }
        }
        sheet.finish(&self.title)
    }
}

#[cfg(test)]
mod tests {
    use svg::node::element::tag::Type;
    use svg::parser::Event;

    use super::*;
    use crate::chart::{Axis, Bars, Mark, NamedRange, Plot, Ranges, Series};
    use crate::odds::of_dice;
    use crate::stats::scatter::usual_counts;
    use crate::stats::tally::Tally;

    /// Every kind of chart, with `name` wherever a user's text can stand.
    fn picture(name: &str) -> String {
        let odds = of_dice(1, 4);
        let bars = Bars::observed(name, &Tally::of_counts(odds.totals(), vec![10, 0, 20, 40]))
            .against(name, &odds)
            .with_band("ordinary luck", usual_counts)
            .with_labels([(1, name.to_owned())])
            .with_mark(4..=4, Mark::TooOften)
            .with_cursor(3);
        let overlaid = Bars::exact(name, &odds).with_overlay(Series::exact(name, &of_dice(30, 6)));
        let rolls = Axis::logarithmic("rolls", 1.0..=1e6);
        let plot = Plot::new(name, rolls, Axis::linear("average", 2.5..=2.5))
            .with_line(name, [(1.0, f64::INFINITY), (9.0, 2.0)]);
        let row = NamedRange {
            name: name.to_owned(),
            value: Some(2.0),
            range: Some(1.0..=3.0),
            note: name.to_owned(),
            stands_out: true,
        };
        Picture::new(name)
            .with_caption(name)
            .with_chart(bars)
            .with_chart(overlaid)
            .with_chart(plot)
            .with_chart(Ranges::new(name, "average", name, vec![row]))
            .to_svg()
    }

    /// The values of one attribute over all elements of one kind that have `fill`.
    fn numbers(file: &str, element: &str, fill: &str, attribute: &str) -> Vec<f64> {
        let number = |event| match event {
            Event::Tag(name, _, values)
                if name == element && values.get("fill")?.trim() == fill =>
            {
                values.get(attribute)?.parse().ok()
            }
            _ => None,
        };
        svg::read(file).unwrap().filter_map(number).collect()
    }

    #[test]
    fn names_stay_text() {
        let file = picture("<b>&\u{1b}\u{ffff}");
        assert!(file.contains("&lt;b&gt;&amp;\\u{1b}\u{fffd}"));
        assert!(!file.contains("<b>") && !file.contains(['\u{1b}', '\u{ffff}']));
        let mut open = Vec::new();
        for event in svg::read(&file).unwrap() {
            match event {
                Event::Tag(name, Type::Start, _) => open.push(name),
                Event::Tag(name, Type::End, _) => assert_eq!(open.pop(), Some(name)),
                Event::Error(error) => panic!("{error}"),
                _ => {}
            }
        }
        assert!(open.is_empty());
    }

    #[test]
    fn it_has_axes_and_a_legend_but_no_cursor() {
        let file = picture("red");
        for words in [
            "How many times",
            "Total",
            "ordinary luck",
            "too often",
            "1 million",
        ] {
            assert!(file.contains(words), "no {words}");
        }
        assert!(!file.contains("[3]") && !file.contains("NaN") && !file.contains("inf"));
    }

    #[test]
    fn bars_are_as_high_as_their_counts() {
        let file = picture("red");
        // The first of this fill is the legend's sample.
        let plain = numbers(&file, "rect", ink::BAR, "height");
        let marked = numbers(&file, "rect", ink::MARKED_BAR, "height");
        assert!((plain[2] / plain[1] - 2.0).abs() < 0.001);
        assert!((marked[0] / plain[1] - 4.0).abs() < 0.001);
    }

    #[test]
    fn a_long_title_wraps_and_loses_no_word() {
        let file = Picture::new("wolf ".repeat(40)).to_svg();
        let (_, drawn) = file.split_once("</title>").unwrap();
        let words: Vec<usize> = drawn
            .lines()
            .map(|line| line.matches("wolf").count())
            .collect();
        assert_eq!(words.iter().sum::<usize>(), 40);
        assert!(words.iter().all(|&words| words <= 10));
    }
}
