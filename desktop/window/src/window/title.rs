//! The window's title, which also says how a copy or a paste went.

use minifb::Window;

pub struct Title<'a> {
    name: &'a str,
    remark: Option<String>,
}

impl<'a> Title<'a> {
    pub fn new(name: &'a str) -> Self {
        Self { name, remark: None }
    }

    pub fn set_remark(&mut self, window: &mut Window, remark: Option<String>) {
        if remark != self.remark {
            let name = self.name;
            window.set_title(&remark.as_ref().map_or(name.to_owned(), |remark| format!("{name} - {remark}")));
            self.remark = remark;
        }
    }
}
