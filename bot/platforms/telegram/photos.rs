//! Sends a picture by Telegram's id for it, if it has been uploaded before.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sha2::{Digest, Sha256};
use teloxide::types::{FileId, InputFile};

use super::api::{Error, uploaded_file};
use super::types::Posted;
use crate::chat::{Attachment, Picture};

const MOST_REMEMBERED: usize = 4096;

/// The ids of uploaded pictures, by their digests.
#[derive(Default)]
pub struct PhotoIds(Mutex<HashMap<[u8; 32], FileId>>);

impl PhotoIds {
    /// Makes `call` with the picture's id, or else with the picture to upload.
    pub async fn send<F: Future<Output = Result<Posted, Error>>>(
        &self,
        picture: &Picture,
        call: impl Fn(InputFile, Option<Attachment>) -> F,
    ) -> Result<Posted, Error> {
        let digest = picture.is_reused.then(|| <[u8; 32]>::from(Sha256::digest(&picture.png)));
        let known = digest.and_then(|digest| self.ids().get(&digest).cloned());
        if let Some(id) = known {
            match call(InputFile::file_id(id), None).await {
                // Telegram has several wordings for an id that it no longer accepts.
                Err(error) if ["file", "FILE"].iter().any(|it| error.description_contains(it)) => {}
                sent => return sent,
            }
        }
        let posted = call(uploaded_file(), Some(picture.into())).await?;
        if let Some((digest, largest)) = digest.zip(posted.photo.last()) {
            let mut ids = self.ids();
            if ids.len() >= MOST_REMEMBERED {
                ids.clear();
            }
            ids.insert(digest, largest.file_id.clone());
        }
        Ok(posted)
    }

    fn ids(&self) -> MutexGuard<'_, HashMap<[u8; 32], FileId>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
