//! The language server: takes an editor's messages from standard input, and answers them.

mod completion;
mod diagnostics;
mod library;
mod navigation;
mod positions;
mod rename;
mod workspace;

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{self, Notification as _};
use lsp_types::request::{self, Request as _};
use lsp_types::{InitializeParams, PublishDiagnosticsParams};
use opforge_dsl::{Diagnostic, Program};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::error::Error;
use std::path::PathBuf;
use std::time::Duration;
use workspace::Workspace;

/// The files are checked once no message has come for this long.
const PAUSE: Duration = Duration::from_millis(100);

/// An answer, or the reason for giving none, which the editor shows.
type Answer<T> = Result<T, String>;

/// Serves until the editor says to exit. `built_in` is what a user's files are checked on top of.
pub fn serve(built_in: &Program) -> Result<(), Diagnostic> {
    let (connection, threads) = Connection::stdio();
    let failed = |error: &dyn Error| Diagnostic::new(format!("the connection to the editor failed: {error}"));
    let outcome = converse(&connection, built_in);
    // The reader has stopped if the input has ended, and then knows best why.
    let has_ended = connection.receiver.recv_timeout(PAUSE).is_err_and(|error| error.is_disconnected());
    drop(connection);
    if has_ended {
        threads.join().map_err(|error| failed(&error))?;
    }
    outcome.map_err(|error| failed(&*error))
}

fn converse(connection: &Connection, built_in: &Program) -> Result<(), Box<dyn Error>> {
    let (id, params) = connection.initialize_start()?;
    let capabilities = json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": {"openClose": true, "change": lsp_types::TextDocumentSyncKind::INCREMENTAL, "save": true},
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "completionProvider": {"triggerCharacters": ["."]},
        "renameProvider": {"prepareProvider": true},
        "documentFormattingProvider": true,
    });
    let server = json!({"name": "opforge", "version": env!("CARGO_PKG_VERSION")});
    connection.initialize_finish(id, json!({"capabilities": capabilities, "serverInfo": server}))?;
    let mut workspace = Workspace::new(built_in, roots(params));
    let (mut is_stale, mut published) = (false, BTreeSet::new());
    loop {
        let message =
            if is_stale { connection.receiver.recv_timeout(PAUSE) } else { Ok(connection.receiver.recv()?) };
        match message {
            Ok(Message::Request(request)) if connection.handle_shutdown(&request)? => return Ok(()),
            Ok(Message::Request(request)) => connection.sender.send(respond(&mut workspace, request).into())?,
            Ok(Message::Notification(notification)) => is_stale |= take_note(&mut workspace, notification).is_some(),
            Ok(Message::Response(_)) => {}
            Err(error) if error.is_timeout() => {
                for params in news(&mut workspace, &mut published) {
                    connection
                        .sender
                        .send(Notification::new(notification::PublishDiagnostics::METHOD.into(), params).into())?;
                }
                is_stale = false;
            }
            Err(error) => return Err(error.into()),
        }
    }
}

fn roots(params: Value) -> Vec<PathBuf> {
    let only = serde_json::from_value(params["rootUri"].clone()).ok();
    let folders = serde_json::from_value::<InitializeParams>(params).ok().and_then(|params| params.workspace_folders);
    folders.into_iter().flatten().map(|folder| folder.uri).chain(only).map(|uri| positions::path(&uri)).collect()
}

/// The errors of each file that is open, has some, or had some when they were last `published`.
fn news(workspace: &mut Workspace, published: &mut BTreeSet<PathBuf>) -> Vec<PublishDiagnosticsParams> {
    let mut errors = workspace.diagnostics();
    for path in std::mem::replace(published, errors.keys().cloned().collect()) {
        errors.entry(path).or_default();
    }
    let params = errors.into_iter().filter_map(|(path, errors)| {
        let version = workspace.open.get(&path).map(|document| document.version);
        Some(PublishDiagnosticsParams::new(workspace.uri(&path)?, errors, version))
    });
    params.collect()
}

/// Gives `Some` if files may have changed.
fn take_note(workspace: &mut Workspace, Notification { method, params }: Notification) -> Option<()> {
    match &*method {
        notification::DidOpenTextDocument::METHOD => workspace.open(serde_json::from_value(params).ok()?),
        notification::DidChangeTextDocument::METHOD => workspace.change(serde_json::from_value(params).ok()?),
        notification::DidCloseTextDocument::METHOD => workspace.close(serde_json::from_value(params).ok()?),
        notification::DidSaveTextDocument::METHOD | notification::DidChangeWatchedFiles::METHOD => workspace.refresh(),
        _ => return None,
    }
    Some(())
}

fn respond(workspace: &mut Workspace, request: Request) -> Response {
    match &*request.method {
        request::HoverRequest::METHOD => {
            answer::<request::HoverRequest>(
                request,
                |params| Ok(workspace.hover(&params.text_document_position_params)),
            )
        }
        request::GotoDefinition::METHOD => answer::<request::GotoDefinition>(request, |params| {
            workspace.definition(&params.text_document_position_params).map(|found| Some(found.into()))
        }),
        request::References::METHOD => answer::<request::References>(request, |params| {
            workspace.references(&params.text_document_position, params.context.include_declaration).map(Some)
        }),
        request::Completion::METHOD => answer::<request::Completion>(request, |params| {
            Ok(workspace.completion(&params.text_document_position).map(Into::into))
        }),
        request::PrepareRenameRequest::METHOD => answer::<request::PrepareRenameRequest>(request, |params| {
            workspace.prepare_rename(&params).map(|range| Some(lsp_types::PrepareRenameResponse::Range(range)))
        }),
        request::Rename::METHOD => answer::<request::Rename>(request, |params| {
            workspace.rename(&params.text_document_position, &params.new_name).map(Some)
        }),
        request::Formatting::METHOD => {
            answer::<request::Formatting>(request, |params| Ok(workspace.formatted(&params.text_document.uri)))
        }
        method => Response::new_err(request.id, ErrorCode::MethodNotFound as i32, format!("unknown method {method}")),
    }
}

fn answer<R: request::Request>(request: Request, handle: impl FnOnce(R::Params) -> Answer<R::Result>) -> Response {
    match serde_json::from_value(request.params).map(handle) {
        Ok(Ok(result)) => Response::new_ok(request.id, result),
        Ok(Err(reason)) => Response::new_err(request.id, ErrorCode::RequestFailed as i32, reason),
        Err(error) => Response::new_err(request.id, ErrorCode::InvalidParams as i32, error.to_string()),
    }
}
