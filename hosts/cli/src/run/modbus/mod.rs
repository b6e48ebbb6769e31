//! A Modbus TCP server on a thread of its own. Writes go to the scan through a queue, and reads are
//! answered from the last scan's snapshot, so neither side ever waits for the other.

mod connection;
mod map;
mod service;

pub use map::{Map, Setting, Status, Write, pair};

use super::{note, program::Program, stop::Stop};
use anyhow::Context;
use connection::Connections;
use service::Registers;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};
use std::{future, io, sync::Arc, thread, time::Duration};
use tokio_modbus::server::tcp::Server;

const PORT: u16 = 502;

/// `HOST:PORT`, an IP address for port 502, or a port of loopback.
pub fn parse_address(text: &str) -> anyhow::Result<SocketAddr> {
    if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    if let Ok(ip) = text.parse::<IpAddr>() {
        return Ok((ip, PORT).into());
    }
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.context("it must be a port, an IP address or HOST:PORT")
}

/// Listens, and serves until the process ends.
pub fn serve<P: Program>(
    address: SocketAddr,
    status: triple_buffer::Output<Status<P::Outputs>>,
    writes: rtrb::Producer<Write>,
    inputs: P,
    stop: Arc<Stop>,
) -> anyhow::Result<()> {
    let listener =
        TcpListener::bind(address).with_context(|| format!("cannot listen on {address}"))?;
    listener.set_nonblocking(true)?;
    note(format_args!("serving Modbus TCP on {}", listener.local_addr()?));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let registers = Registers::new(status, writes, inputs);
    thread::Builder::new().name("modbus".into()).spawn(move || {
        if let Err(error) = runtime.block_on(accept(listener, registers)) {
            stop.complain(format_args!("the Modbus server has failed: {error}"));
            stop.request();
        }
    })?;
    Ok(())
}

async fn accept<P: Program>(listener: TcpListener, registers: Registers<P>) -> io::Result<()> {
    let server = Server::new(tokio::net::TcpListener::from_std(listener)?);
    let connections = Connections::default();
    let admit = |socket, _| {
        future::ready(Ok(connections.admit(socket).map(|frames| (registers.clone(), frames))))
    };
    loop {
        // Accepting fails when a peer has given up or descriptors are short, and both pass.
        let _ = server.serve(&admit, |_| {}).await;
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}
