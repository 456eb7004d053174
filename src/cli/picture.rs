//! `--svg`, `--png` and `--view`.

use std::io::{self, IsTerminal, Write};

use clap::Args;

use super::Out;
use crate::chart::{ImageKind, Picture, View};
use crate::failure::Failure;
use crate::text::{listed, quoted};

#[derive(Args, Debug)]
#[group(skip)]
pub struct PictureArgs {
    /// Print a picture as SVG, as in --svg > FILE
    #[arg(long, group = "picture", conflicts_with = "json")]
    svg: bool,
    /// Print a picture as PNG, as in --png > FILE
    #[arg(long, group = "picture", conflicts_with = "json")]
    png: bool,
    /// The view that the picture shows, by its name on the screen, such as details or 'at least'
    #[arg(long, value_name = "NAME", requires = "picture")]
    view: Option<String>,
}

impl PictureArgs {
    pub fn is_wanted(&self) -> bool {
        self.svg || self.png
    }

    /// The one of `views` that the picture is to show, if one is wanted.
    pub fn view(&self, views: &[View]) -> Result<Option<View>, Failure> {
        if self.png && io::stdout().is_terminal() {
            return Err(Failure::Usage(
                "a PNG is no text; send it to a file, as in --png > picture.png".to_owned(),
            ));
        }
        let Some(name) = &self.view else {
            return Ok(self.is_wanted().then_some(views[0]));
        };
        let is_it = |view: &&View| {
            view.name()
                .eq_ignore_ascii_case(&name.replace(['-', '_'], " "))
        };
        let view = views.iter().find(is_it).ok_or_else(|| {
            let names = views
                .iter()
                .map(|view| view.name().to_lowercase().replace(' ', "-"));
            Failure::Usage(format!(
                "there is no view {} of this; use {}",
                quoted(name),
                listed(names, "or")
            ))
        })?;
        Ok(Some(*view))
    }

    pub fn print(&self, out: &mut Out, picture: &Picture) -> Result<(), Failure> {
        let format = if self.png {
            ImageKind::Png
        } else {
            ImageKind::Svg
        };
        Ok(out.write_all(&picture.to_bytes(format)?)?)
    }
}
