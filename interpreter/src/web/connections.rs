//! Browsers' connections, and a bound on them. Each takes a file descriptor, and a move needs one to be saved. So when
//! there are too many, the one that has been idle longest is closed, which a browser does not mind.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::{Arc, Mutex, Weak};
use std::task::{Context, Poll, Waker};
use std::time::Instant;

use axum::serve::Listener;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};

use super::lock;
use crate::limits;

/// For the tables' files, the game's, and the program's own.
const DESCRIPTORS_KEPT_FREE: usize = 80;

pub(super) struct BoundedListener {
    listener: TcpListener,
    most: usize,
    open: Vec<Weak<Mutex<Socket>>>,
}

pub(super) struct BrowserConnection(Arc<Mutex<Socket>>);

struct Socket {
    /// `None` once it has been closed to make room.
    stream: Option<TcpStream>,
    waker: Option<Waker>,
    /// A request has come, and no answer has gone since.
    awaits_answer: bool,
    last_used: Instant,
}

impl BoundedListener {
    pub fn new(listener: std::net::TcpListener) -> io::Result<Self> {
        const FEWEST: usize = 8;
        listener.set_nonblocking(true)?;
        let wanted = limits::CONNECTIONS + DESCRIPTORS_KEPT_FREE;
        // 256 is the least that any system starts a program with.
        let allowed = rlimit::increase_nofile_limit(wanted as u64).unwrap_or(256).min(wanted as u64) as usize;
        let most = allowed.saturating_sub(DESCRIPTORS_KEPT_FREE).max(FEWEST);
        Ok(Self { listener: TcpListener::from_std(listener)?, most, open: Vec::new() })
    }

    fn make_room(&mut self) {
        self.open.retain(|socket| socket.strong_count() > 0);
        if self.open.len() < self.most {
            return;
        }
        let worth = |index: &usize| {
            let socket = self.open[*index].upgrade()?;
            let socket = lock(&socket);
            Some((socket.awaits_answer, socket.last_used))
        };
        let least_needed = (0..self.open.len()).min_by_key(worth);
        if let Some(socket) = least_needed.and_then(|index| self.open.swap_remove(index).upgrade()) {
            let mut socket = lock(&socket);
            socket.stream = None;
            if let Some(waker) = socket.waker.take() {
                waker.wake();
            }
        }
    }
}

impl Listener for BoundedListener {
    type Io = BrowserConnection;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (BrowserConnection, SocketAddr) {
        let (stream, peer) = Listener::accept(&mut self.listener).await;
        _ = stream.set_nodelay(true);
        self.make_room();
        let socket = Socket { stream: Some(stream), waker: None, awaits_answer: false, last_used: Instant::now() };
        let socket = Arc::new(Mutex::new(socket));
        self.open.push(Arc::downgrade(&socket));
        (BrowserConnection(socket), peer)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

impl Socket {
    fn stream(&mut self, context: &Context) -> io::Result<Pin<&mut TcpStream>> {
        self.waker = Some(context.waker().clone());
        self.stream.as_mut().map(Pin::new).ok_or_else(|| ErrorKind::ConnectionAborted.into())
    }

    fn note_use(&mut self, awaits_answer: bool) {
        self.awaits_answer = awaits_answer;
        self.last_used = Instant::now();
    }
}

impl AsyncRead for BrowserConnection {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let mut socket = lock(&self.0);
        let read = socket.stream(context)?.poll_read(context, buffer);
        if read.is_ready() {
            socket.note_use(true);
        }
        read
    }
}

impl AsyncWrite for BrowserConnection {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let mut socket = lock(&self.0);
        let written = socket.stream(context)?.poll_write(context, bytes);
        socket.note_use(written.is_pending());
        written
    }

    fn poll_flush(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        lock(&self.0).stream(context)?.poll_flush(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        lock(&self.0).stream(context)?.poll_shutdown(context)
    }
}
