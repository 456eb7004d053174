//! Writes a picture as SVG: on white, and readable in grey.

mod bars;
mod frame;
mod ink;
mod paper;
mod plot;
mod tables;

use super::picture::{Chart, Picture};
use paper::{Paper, WIDTH};

impl Picture {
    pub(super) fn to_svg(&self) -> String {
        let mut paper = Paper::new(match &self.chart {
            Chart::Tables(all) => tables::page_width(all),
            _ => WIDTH,
        });
        let title = self.title.trim_end_matches('.');
        paper.paragraph(title, ink::TITLE.in_tone(self.tone), 3);
        paper.advance(4.0);
        paper.paragraph(&self.facts, ink::FACTS, 4);
        paper.advance(18.0);
        match &self.chart {
            Chart::Bars(all) => bars::side_by_side(&mut paper, all),
            Chart::Rows(all) => bars::rows(&mut paper, all),
            Chart::Plot(chart) => plot::plot(&mut paper, chart),
            Chart::Ranges(chart) => plot::ranges(&mut paper, chart),
            Chart::Piles(chart) => plot::piles(&mut paper, chart),
            Chart::Tables(all) => tables::draw(&mut paper, all),
        }
        paper.advance(10.0);
        paper.paragraph(&self.source, ink::SMALL, 1);
        paper.finish(title)
    }
}

#[cfg(test)]
mod tests {
    use svg::node::element::tag::Type;
    use svg::parser::Event;

    use super::*;
    use crate::chart::axis::Scale;
    use crate::chart::{Axis, Bars, NamedRange, Piles, Plot, Ranges};
    use crate::odds::of_dice;
    use crate::stats::Tally;
    use crate::text::Tone;
    use crate::text::table::{Align, Table};

    /// A picture of every kind of chart, with `name` wherever a user's text can stand.
    fn pictures(name: &str) -> [String; 6] {
        let (odds, text) = (of_dice(1, 4), || name.to_owned());
        let bars = Bars {
            labels: [(1, text())].into(),
            odd: vec![4],
            cursor: Some(3),
            ..Bars::observed(
                name,
                "face",
                &Tally::of_counts(odds.totals(), vec![10, 0, 20, 40]),
                Some(&odds),
            )
        };
        let axis = || Axis::new(name, Scale::Any, 2.5..=2.5);
        let row = NamedRange {
            name: text(),
            figures: Some((2.7, 2.5..=3.0)),
            note: text().into(),
        };
        let mut table = Table::new([(name, Align::Left)]);
        table.push([text()]);
        let charts = [
            Chart::Bars(vec![bars.clone()]),
            Chart::Rows(vec![bars, Bars::exact(name, "total", &of_dice(30, 6))]),
            Chart::Plot(
                Plot::of_average(
                    axis(),
                    vec![(3.0, 2.0)],
                    (name, &[(3.0, 1.0, 3.0)]),
                    (text(), 2.0),
                )
                .into(),
            ),
            Chart::Ranges(Ranges {
                axis: axis(),
                rows: vec![row],
                fair: 2.5,
            }),
            Chart::Piles(Piles {
                axis: axis(),
                piles: vec![(text(), vec![2.6])],
                expected: 2.5,
            }),
            Chart::Tables(vec![table]),
        ];
        charts.map(|chart| {
            Picture {
                title: text(),
                tone: Tone::Plain,
                facts: text(),
                chart,
                source: text(),
            }
            .to_svg()
        })
    }

    /// The values of one attribute over all rectangles that have `fill`.
    fn rectangles(file: &str, fill: &str, attribute: &str) -> Vec<f64> {
        let number = |event| match event {
            Event::Tag("rect", _, values) if values.get("fill")?.trim() == fill => {
                values.get(attribute)?.parse().ok()
            }
            _ => None,
        };
        svg::read(file).unwrap().filter_map(number).collect()
    }

    #[test]
    fn names_stay_text() {
        for file in pictures("<b>&\u{1b}\u{ffff}") {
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
    }

    #[test]
    fn a_card_is_wider_than_high_whatever_its_words() {
        for file in [pictures("red"), pictures(&"wolf ".repeat(200))].concat() {
            let [width, height] =
                ["width", "height"].map(|side| rectangles(&file, ink::WHITE, side)[0]);
            assert!(width > height, "{file}");
            assert!(!file.contains("[3]") && !file.contains("NaN") && !file.contains("inf"));
        }
    }

    #[test]
    fn bars_are_as_high_as_their_counts() {
        let file = &pictures("red")[0];
        let [plain, odd] = [ink::BAR, ink::RED].map(|fill| rectangles(file, fill, "height"));
        assert!(
            (plain[1] / plain[0] - 2.0).abs() < 0.001 && (odd[0] / plain[0] - 4.0).abs() < 0.001
        );
    }
}
