//! Tools for those who write `.ops` and `.rules` files. They read text and the checked form, and never IR.

mod files;
mod format;
mod names;
mod pages;
mod server;
mod syntax;

pub use files::sources_under;
pub use format::format;
pub use pages::reference;
pub use server::serve;
