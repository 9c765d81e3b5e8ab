//! A grid whose columns have their roles.

use super::Numbers;
use crate::former_sheets::columns::{Kind, Layout, Role};
use crate::former_sheets::load::{Grid, Row};

pub struct Table<'a> {
    pub grid: &'a Grid,
    pub kind: &'static Kind,
    pub layouts: Vec<Layout<'a>>,
    pub numbers: Numbers,
}

impl<'a> Table<'a> {
    pub fn has(&self, role: Role) -> bool {
        self.layouts.iter().any(|layout| layout.position(role).is_some())
    }

    /// The layout that a row is in.
    pub fn layout_of(&self, row: Row<'_>) -> &Layout<'a> {
        &self.layouts
            [self.layouts.partition_point(|layout| layout.header.index < row.index).saturating_sub(1)]
    }

    /// The headings of the columns that have any of these roles, each once.
    pub fn headings_of(&self, roles: &[Role]) -> Vec<String> {
        let mut headings = indexmap::IndexSet::new();
        for layout in &self.layouts {
            let columns = layout.columns.iter().filter(|column| roles.contains(&column.role));
            headings.extend(columns.map(|column| layout.heading(column.index)));
        }
        headings.into_iter().collect()
    }
}
