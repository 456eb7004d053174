//! Draws the README's pictures from the real program: `cargo bench --bench pictures`.
//!
//! It is a bench target because those get the optimized binary and the test dependencies.

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(unix)]
    pictures::all();
}

#[cfg(unix)]
mod pictures {
    use std::fs;
    use std::time::Duration;

    use vt100::{Cell, Color};

    use super::support::Home;
    use super::support::pty::Pty;

    const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");
    const WIDTH: f64 = 10.0;
    const HEIGHT: f64 = 20.0;
    const PAPER: &str = "#1b1e24";

    pub fn all() {
        let home = Home::new();
        home.run(
            "dice import Wolf - --sides 6",
            &fs::read_to_string(format!("{ASSETS}/wolf.csv")).unwrap(),
        )
        .ok();
        for (screen, keys, last) in [
            ("histogram", "1000\rf", "Enter again"),
            ("throws", "", "Throw 20,001"),
            (
                "odds",
                "Greatsword: 2d6+3\rcGreataxe: 1d12+4\rcThree daggers: 3d4+2\r",
                "compare",
            ),
        ] {
            let mut pty = Pty::dicelab(&home, &format!("--seed 7 --die Wolf --screen {screen}"));
            pty.wait_for("quit").send(keys).wait_for(last);
            while pty.read(Duration::from_millis(200)) {}
            fs::write(format!("{ASSETS}/{screen}.svg"), svg(pty.parser.screen())).unwrap();
        }
    }

    fn svg(screen: &vt100::Screen) -> String {
        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-10 -10 820 500' width='820' font-size='16' text-anchor='middle' \
             font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n<rect x='-10' y='-10' width='820' height='500' rx='8' fill='{PAPER}'/>\n"
        );
        for row in 0..24 {
            for column in 0..80 {
                svg += &cell(
                    screen.cell(row, column).unwrap(),
                    f64::from(column) * WIDTH,
                    f64::from(row) * HEIGHT,
                );
            }
            svg += "\n";
        }
        svg + "</svg>\n"
    }

    fn colour(colour: Color) -> Option<&'static str> {
        match colour {
            Color::Idx(1 | 9) => Some("#f2706d"),
            Color::Idx(2) => Some("#5fc27e"),
            Color::Idx(3) => Some("#d9b44a"),
            Color::Idx(5) => Some("#d983e8"),
            Color::Idx(6) => Some("#43b3c4"),
            Color::Idx(4 | 12) => Some("#6fb1ff"),
            _ => None,
        }
    }

    fn cell(cell: &Cell, x: f64, y: f64) -> String {
        let plain = if cell.dim() { "#78808d" } else { "#dde1e7" };
        let mut ink = colour(cell.fgcolor()).unwrap_or(plain);
        let mut ground = colour(cell.bgcolor()).unwrap_or(PAPER);
        if cell.inverse() {
            std::mem::swap(&mut ink, &mut ground);
        }
        let symbol = cell.contents().chars().next().unwrap_or(' ');
        let weight = if cell.bold() {
            " font-weight='bold'"
        } else {
            ""
        };
        let glyph = shape(symbol, x, y, ink).unwrap_or_else(|| {
            let (x, y, code) = (x + WIDTH / 2.0, y + 15.0, u32::from(symbol));
            format!("<text x='{x}' y='{y}' fill='{ink}'{weight}>&#{code};</text>")
        });
        let behind = if ground == PAPER {
            None
        } else {
            shape('█', x, y, ground)
        };
        behind.unwrap_or_default() + &glyph
    }

    /// Bars and lines are shapes, since fonts leave gaps between their glyphs.
    fn shape(symbol: char, x: f64, y: f64, ink: &str) -> Option<String> {
        let patch = |top: f64, width: f64, height: f64, opacity: f64| {
            let place = format!("x='{x}' y='{}' width='{width}' height='{height}'", y + top);
            format!("<rect {place} fill='{ink}' opacity='{opacity}' shape-rendering='crispEdges'/>")
        };
        let block = |top: f64, height: f64| patch(top, WIDTH, height, 1.0);
        let stroke = |path: &str| format!("<path d='M{x} {y}{path}' stroke='{ink}' fill='none'/>");
        let steps_after = |first: char| f64::from(u32::from(symbol) - u32::from(first));
        Some(match symbol {
            ' ' => String::new(),
            '▁'..='█' => {
                let height = steps_after('▀') * HEIGHT / 8.0;
                block(HEIGHT - height, height)
            }

            '░'..='▓' => patch(0.0, WIDTH, HEIGHT, steps_after('▐') / 4.0),
            '▀' => block(0.0, HEIGHT / 2.0),
            '▔' => block(0.0, 2.5),
            '━' => block(8.75, 2.5),
            '┊' => stroke("m5 2v3m0 2v3m0 2v3m0 2v3"),
            '─' => stroke("m0 10h10"),
            '│' => stroke("m5 0v20"),
            '╭' => stroke("m10 10q-5 0-5 5v5"),
            '╮' => stroke("m0 10q5 0 5 5v5"),
            '╰' => stroke("m10 10q-5 0-5-5v-5"),
            '╯' => stroke("m0 10q5 0 5-5v-5"),
            _ => return None,
        })
    }
}
