//! A grid whose columns have their roles.

use super::Numbers;
use crate::sheets::columns::{Layout, Role};
use crate::sheets::load::{Grid, Row};

pub struct Table<'a> {
    pub grid: &'a Grid,
    pub layouts: Vec<Layout<'a>>,
    pub numbers: Numbers,
}

impl Table<'_> {
    pub fn has(&self, role: Role) -> bool {
        self.layouts.iter().any(|layout| layout.position(role).is_some())
    }

    /// The text that a row has in the column with this role.
    pub fn text<'r>(&self, row: Row<'r>, role: Role) -> &'r str {
        let layout = self.layouts.iter().rfind(|layout| layout.header.index < row.index);
        layout.and_then(|layout| layout.position(role)).map_or("", |column| row.text(column))
    }

    /// The headings of the columns that have any of these roles, each once.
    pub fn titles(&self, roles: &[Role]) -> Vec<String> {
        let mut titles = indexmap::IndexSet::new();
        for layout in &self.layouts {
            let columns = layout.columns.iter().filter(|column| roles.contains(&column.role));
            titles.extend(columns.map(|column| layout.heading(column.index)));
        }
        titles.into_iter().collect()
    }
}
