//! Answers requests.

use super::map::{MAX_WRITE_REGISTERS, SECOND_RANGE, Status, Table, Write};
use crate::run::program::Program;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{pin::Pin, time::Duration};
use tokio::time::{sleep, timeout};
use tokio_modbus::ExceptionCode::{self, IllegalDataAddress, IllegalDataValue};
use tokio_modbus::{Request, Response, server::Service};

// The specification's limits on one request.
const MAX_READ_BITS: usize = 2000;
const MAX_WRITE_BITS: usize = 1968;
const MAX_READ_REGISTERS: usize = 125;

/// A write is answered once a scan has seen it, so that the client's next read shows its effect;
/// but under a long period, before the client would give up.
const MAX_WAIT_FOR_SCAN: Duration = Duration::from_millis(500);

type Answer<T> = Result<T, ExceptionCode>;

/// The tables, shared by all connections. The scan never takes this lock.
#[derive(Clone)]
pub struct Registers<P: Program>(Arc<Mutex<Tables<P>>>);

struct Tables<P: Program> {
    status: triple_buffer::Output<Status<P::Outputs>>,
    writes: rtrb::Producer<Write>,
    queued: u64,
    /// A copy to try writes on.
    trial: P,
    cell_count: usize,
}

impl<P: Program> Registers<P> {
    pub fn new(
        status: triple_buffer::Output<Status<P::Outputs>>,
        writes: rtrb::Producer<Write>,
        mut trial: P,
    ) -> Self {
        let cell_count = trial.cells().len();
        Self(Arc::new(Mutex::new(Tables { status, writes, queued: 0, trial, cell_count })))
    }

    fn tables(&self) -> MutexGuard<'_, Tables<P>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn answer(self, request: Request<'static>) -> Answer<Response> {
        Ok(match request {
            Request::WriteSingleCoil(address, value) => {
                self.write(Table::Coils, address, &[value.into()]).await?;
                Response::WriteSingleCoil(address, value)
            }
            Request::WriteMultipleCoils(address, coils) => {
                let values: Vec<_> = coils.iter().map(|&coil| coil.into()).collect();
                self.write(Table::Coils, address, &values).await?;
                Response::WriteMultipleCoils(address, values.len() as u16)
            }
            Request::WriteSingleRegister(address, value) => {
                self.write(Table::HoldingRegisters, address, &[value]).await?;
                Response::WriteSingleRegister(address, value)
            }
            Request::WriteMultipleRegisters(address, values) => {
                self.write(Table::HoldingRegisters, address, &values).await?;
                Response::WriteMultipleRegisters(address, values.len() as u16)
            }
            _ => self.tables().read(&request)?,
        })
    }

    async fn write(&self, table: Table, address: u16, values: &[u16]) -> Answer<()> {
        let most = if table == Table::Coils { MAX_WRITE_BITS } else { MAX_WRITE_REGISTERS };
        check_count(values.len(), most)?;
        let write =
            Write { table, address: address.into(), values: values.iter().copied().collect() };
        let number = self.tables().queue(write)?;
        let seen = async {
            while self.tables().status.read().writes < number {
                sleep(Duration::from_millis(1)).await;
            }
        };
        let _ = timeout(MAX_WAIT_FOR_SCAN, seen).await;
        Ok(())
    }
}

impl<P: Program> Tables<P> {
    fn queue(&mut self, write: Write) -> Answer<u64> {
        write.try_on(&mut self.trial, self.cell_count)?;
        self.writes.push(write).map_err(|_| ExceptionCode::ServerDeviceBusy)?;
        self.queued += 1;
        Ok(self.queued)
    }

    fn read(&mut self, request: &Request<'_>) -> Answer<Response> {
        let Status { coils, settings, cells, outputs, figures, .. } = self.status.read();
        match *request {
            Request::ReadCoils(address, count) => {
                let coils: Vec<_> = coils.as_slice().iter().map(|&coil| coil != 0).collect();
                span([&coils, &[]], address, count, MAX_READ_BITS).map(Response::ReadCoils)
            }
            Request::ReadDiscreteInputs(address, count) => {
                span([&P::discrete_inputs(outputs), &[]], address, count, MAX_READ_BITS)
                    .map(Response::ReadDiscreteInputs)
            }
            Request::ReadHoldingRegisters(address, count) => {
                let mut cells = cells.as_slice().to_vec();
                cells.resize(self.cell_count, 0);
                span([settings.as_slice(), &cells], address, count, MAX_READ_REGISTERS)
                    .map(Response::ReadHoldingRegisters)
            }
            Request::ReadInputRegisters(address, count) => {
                let (pins, figures) = (P::input_registers(outputs), figures.registers());
                span([&pins, &figures], address, count, MAX_READ_REGISTERS)
                    .map(Response::ReadInputRegisters)
            }
            _ => Err(ExceptionCode::IllegalFunction),
        }
    }
}

fn check_count(count: usize, most: usize) -> Answer<()> {
    if (1..=most).contains(&count) { Ok(()) } else { Err(IllegalDataValue) }
}

/// Part of a table that has these two ranges.
fn span<T: Copy>(ranges: [&[T]; 2], address: u16, count: u16, most: usize) -> Answer<Vec<T>> {
    let (address, count) = (usize::from(address), usize::from(count));
    check_count(count, most)?;
    let (range, first) = match address.checked_sub(SECOND_RANGE) {
        Some(first) => (ranges[1], first),
        None => (ranges[0], address),
    };
    range.get(first..first + count).map(<[T]>::to_vec).ok_or(IllegalDataAddress)
}

impl<P: Program> Service for Registers<P> {
    type Request = Request<'static>;
    type Response = Response;
    type Exception = ExceptionCode;
    type Future = Pin<Box<dyn Future<Output = Answer<Response>> + Send>>;

    fn call(&self, request: Self::Request) -> Self::Future {
        Box::pin(self.clone().answer(request))
    }
}
