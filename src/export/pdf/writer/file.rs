//! A file's numbered objects, which are sent on as they are made.

use std::io::Write;
use std::ops::Range;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Chunk, Dict, Filter, Name, Obj, Ref, Settings, Str};
use sha2::{Digest, Sha256};

use super::syntax::decimal;
use crate::diagnostic::Result;
use crate::export::outlet::Outlet;
use crate::host::threads;

/// The next level takes over twice as long, and saves a quarter of the file.
const QUICK: Compression = Compression::fast();
/// How many objects are compressed as one stream.
const PACK: usize = 250;
/// Streams that are not taken as a [`Load`] wait until there are this many bytes of them.
const MOST_WAITING: usize = 1 << 20;
/// What a short stream counts for, so that no great number of compressors is needed.
const LEAST_STREAM: usize = 2 << 10;
/// How many streams share a compressor.
const RUN: usize = 16;

/// Where a reader finds an object.
#[derive(Clone, Copy)]
enum Place {
    Nowhere,
    Offset(u64),
    /// A stream of objects, and its place among them.
    Packed(Ref, u8),
}

/// One that is yet to be compressed.
struct Stream {
    id: Ref,
    data: Vec<u8>,
    describe: Box<dyn Fn(&mut Dict) + Send + Sync>,
}

/// Streams that are away to be compressed, while more pages are painted.
#[derive(Default)]
pub(in crate::export::pdf) struct Load {
    streams: Vec<Stream>,
    /// One for each run of streams. They are kept because they are slow to make.
    encoders: Vec<ZlibEncoder<Vec<u8>>>,
    compressed: Vec<Chunk>,
}

impl Load {
    pub(in crate::export::pdf) fn compress(&mut self) {
        let waiting = std::mem::take(&mut self.streams);
        let needed = waiting.len().div_ceil(RUN).max(self.encoders.len());
        self.encoders.resize_with(needed, || ZlibEncoder::new(Vec::new(), QUICK));
        let runs =
            threads::map(waiting.chunks(RUN).zip(&mut self.encoders), |(streams, encoder)| {
                Vec::from_iter(streams.iter().map(|Stream { id, data, describe }| {
                    let (mut stream, data) = (chunk(), deflate(encoder, data));
                    describe(stream.stream(*id, &data).filter(Filter::FlateDecode));
                    stream
                }))
            });
        self.compressed.extend(runs.into_iter().flatten());
    }
}

pub(super) struct File<'out> {
    out: Outlet<'out>,
    /// By number, from 0.
    places: Vec<Place>,
    /// The objects for the next pack, and where each one's value is.
    pack: (Chunk, Vec<(Ref, Range<usize>)>),
    waiting: Load,
    /// What follows the bytes that have been sent.
    ready: Vec<u8>,
    sent: u64,
    digest: Sha256,
}

fn chunk() -> Chunk {
    Chunk::with_settings(Settings { pretty: false })
}

/// Thoroughly, for what a file holds only once.
pub(super) fn deflated(data: &[u8]) -> Vec<u8> {
    deflate(&mut ZlibEncoder::new(Vec::new(), Compression::default()), data)
}

fn deflate(encoder: &mut ZlibEncoder<Vec<u8>>, data: &[u8]) -> Vec<u8> {
    encoder.write_all(data).and_then(|()| encoder.reset(Vec::new())).expect("it writes to memory")
}

impl<'out> File<'out> {
    pub(super) fn new(out: Outlet<'out>) -> Self {
        Self {
            out,
            places: vec![Place::Nowhere],
            pack: (chunk(), Vec::new()),
            waiting: Load::default(),
            ready: b"%PDF-1.7\n%\x80\x80\x80\x80\n".to_vec(),
            sent: 0,
            digest: Sha256::new(),
        }
    }

    /// The number of an object that is to be written.
    pub(super) fn reserve(&mut self) -> Ref {
        self.places.push(Place::Nowhere);
        Ref::new(self.places.len() as i32 - 1)
    }

    /// Any object but a stream.
    pub(super) fn object(&mut self, id: Ref, write: impl FnOnce(Obj)) {
        let (chunk, values) = &mut self.pack;
        let start = chunk.len() + id.get().ilog10() as usize + 1 + " 0 obj\n".len();
        write(chunk.indirect(id));
        values.push((id, start..chunk.len() - "endobj\n".len()));
        if values.len() == PACK {
            self.close_pack();
        }
    }

    /// A stream to compress. `describe` adds to its dictionary.
    pub(super) fn stream(
        &mut self,
        id: Ref,
        data: Vec<u8>,
        describe: impl Fn(&mut Dict) + Send + Sync + 'static,
    ) {
        self.waiting.streams.push(Stream { id, data, describe: Box::new(describe) });
    }

    /// One stream, just as `write` makes it.
    pub(super) fn verbatim(&mut self, write: impl FnOnce(&mut Chunk)) {
        let mut stream = chunk();
        write(&mut stream);
        self.append(&stream);
    }

    fn append(&mut self, stream: &Chunk) {
        let id = stream.refs().next().expect("a stream has been written");
        self.places[id.get() as usize] = Place::Offset(self.length());
        self.ready.extend_from_slice(stream.as_bytes());
    }

    fn length(&self) -> u64 {
        self.sent + self.ready.len() as u64
    }

    fn close_pack(&mut self) {
        let (objects, values) = std::mem::replace(&mut self.pack, (chunk(), Vec::new()));
        // The next is likely to be about as long.
        self.pack.0.reserve(objects.len().next_power_of_two());
        let (pack, mut data, mut offset) = (self.reserve(), Vec::with_capacity(objects.len()), 0);
        for (at, (id, value)) in values.iter().enumerate() {
            self.places[id.get() as usize] = Place::Packed(pack, at as u8);
            [id.get().into(), offset as i64].into_iter().for_each(|it| decimal(it, 0, &mut data));
            offset += value.len();
        }
        let (count, first) = (values.len() as i32, data.len() as i32);
        values.into_iter().for_each(|(_, value)| data.extend(&objects.as_bytes()[value]));
        self.stream(pack, data, move |keys| {
            keys.pair(Name(b"Type"), Name(b"ObjStm"));
            keys.pair(Name(b"N"), count).pair(Name(b"First"), first);
        });
    }

    /// Sends on what has been made, if there is enough of it.
    pub(super) fn send_some(&mut self) -> Result<()> {
        let sizes = self.waiting.streams.iter().map(|stream| stream.data.len().max(LEAST_STREAM));
        let waiting: usize = sizes.sum();
        if waiting + self.ready.len() < MOST_WAITING { Ok(()) } else { self.send() }
    }

    /// Takes back a load that has been compressed, and fills it with the streams that are waiting.
    pub(super) fn exchange(&mut self, load: &mut Load) -> Result<()> {
        load.streams.append(&mut self.waiting.streams);
        load.compressed.drain(..).for_each(|stream| self.append(&stream));
        self.flush()
    }

    /// Takes back a load for good.
    pub(super) fn unload(&mut self, mut load: Load) {
        load.streams.append(&mut self.waiting.streams);
        self.waiting = load;
    }

    fn send(&mut self) -> Result<()> {
        self.waiting.compress();
        std::mem::take(&mut self.waiting.compressed).iter().for_each(|stream| self.append(stream));
        self.flush()
    }

    fn flush(&mut self) -> Result<()> {
        self.digest.update(&self.ready);
        self.sent = self.length();
        self.out.write(std::mem::take(&mut self.ready))
    }

    /// Ends the file with the table of its objects' places.
    pub(super) fn finish(mut self, catalogue: Ref, info: Ref, pages: usize) -> Result<()> {
        if !self.pack.1.is_empty() {
            self.close_pack();
        }
        self.send()?;
        let (table, start) = (self.reserve(), self.length());
        self.places[table.get() as usize] = Place::Offset(start);
        let width = start.max(self.places.len() as u64).ilog(256) as usize + 1;
        let mut rows = Vec::with_capacity(self.places.len() * (width + 2));
        for place in &self.places {
            let (kind, number, index) = match *place {
                Place::Nowhere => (0, 0, u8::MAX),
                Place::Offset(offset) => (1, offset, 0),
                Place::Packed(pack, index) => (2, pack.get() as u64, index),
            };
            rows.push(kind);
            rows.extend(&number.to_be_bytes()[size_of::<u64>() - width..]);
            rows.push(index);
        }
        let (size, digest) = (self.places.len() as i32, self.digest.clone().finalize());
        self.stream(table, rows, move |keys| {
            keys.pair(Name(b"Type"), Name(b"XRef")).pair(Name(b"Size"), size);
            keys.pair(Name(b"Root"), catalogue).pair(Name(b"Info"), info);
            keys.insert(Name(b"W")).array().items([1, width as i32, 1]);
            keys.insert(Name(b"ID")).array().items([Str(&digest[..16]); 2]);
        });
        self.send()?;
        self.out.write(format!("startxref\n{start}\n%%EOF"))?;
        self.out.close(Some(pages))
    }
}
