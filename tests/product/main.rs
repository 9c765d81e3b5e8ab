//! The built product, from outside.

mod accounted;
mod calls;
mod clipboard;
mod doubts;
mod games;
mod hidden;
mod hosts;
mod keyboards;
mod limits;
mod overtime;
mod pay_files;
mod reference;
mod released;
mod replay;
mod saving;
mod schedules;
mod sdl;
mod serde;
mod support;
mod tax_files;
mod template;
mod text_mode;
mod timesheets;
mod window;
mod workbooks;
mod xvfb;
