//! Reads back what [`Reply::encode`] wrote.

use crate::protocol::Reply;
use crate::text::parse_integer;

pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn reply(&mut self) -> Option<Reply> {
        let end = self.0.iter().position(|&byte| byte == b'\r')?;
        let (kind, line) = self.take(end)?.split_first()?;
        let length = || usize::try_from(parse_integer(line)?).ok();
        Some(match kind {
            b'+' => Reply::Status(String::from_utf8_lossy(line).into_owned().into()),
            b'-' => Reply::Error(line.to_vec().into()),
            b':' => Reply::Integer(parse_integer(line)?),
            b',' => Reply::Double(String::from_utf8_lossy(line).into_owned()),
            b'_' | b'$' | b'*' if length().is_none() => Reply::Nil,
            b'$' => Reply::bulk(self.take(length()?)?),
            b'#' => Reply::Boolean(line == b"t"),
            b'(' => Reply::BigNumber(line.into()),
            b'=' => {
                let (format, rest) = self.take(length()?)?.split_first_chunk()?;
                Reply::Verbatim(*format, rest.strip_prefix(b":")?.into())
            }
            b'*' => Reply::Array(self.several(length()?, Self::reply)?),
            b'~' => Reply::Set(self.several(length()?, Self::reply)?),
            b'%' => Reply::Map(self.several(length()?, |reader| Some((reader.reply()?, reader.reply()?)))?),
            _ => return None,
        })
    }

    fn several<T>(&mut self, count: usize, read: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..count).map(|_| read(self)).collect()
    }

    /// Also passes the line end behind them.
    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length + 2).map(|taken| &taken[..length])
    }
}
