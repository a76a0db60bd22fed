//! The network that a player brings: loading it, keeping it and removing it.

use leptos::prelude::*;
use table::say;
use web_sys::Blob;
use worker::{LARGEST_NETWORK, NetworkFault};

use crate::app::{App, Dialog};

#[derive(Default)]
pub struct GuestNetwork {
    /// Of the one in use.
    pub name: Option<String>,
    /// Why the last file was refused.
    pub fault: Option<NetworkFault>,
    loading: Option<Origin>,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Chosen,
    Stored,
}

impl GuestNetwork {
    pub fn words(&self) -> String {
        let Some(fault) = &self.fault else {
            return match &self.name {
                _ if self.loading.is_some() => say!("network-loading"),
                Some(name) => say!("network-guest", name = name),
                None => say!("network-own"),
            };
        };
        let (fault, detail) = match fault {
            NetworkFault::NotANetwork => ("not-a-network", ""),
            NetworkFault::TooLarge => ("too-large", ""),
            NetworkFault::Truncated => ("truncated", ""),
            NetworkFault::OutOfMemory => ("memory", ""),
            NetworkFault::Unsupported(detail) => ("unsupported", &detail[..]),
            NetworkFault::Corrupt(detail) => ("corrupt", &detail[..]),
        };
        let name = self.name.as_deref().unwrap_or("none");
        say!("network-refused", fault = fault, detail = detail, name = name)
    }
}

impl App {
    pub fn load_network(self, file: Blob) {
        if file.size() > LARGEST_NETWORK as f64 {
            return self.network_loaded(&file, Err(NetworkFault::TooLarge));
        }
        self.begin_loading(file, Origin::Chosen);
    }

    pub fn restore_network(self, file: Blob) {
        self.begin_loading(file, Origin::Stored);
    }

    fn begin_loading(self, file: Blob, origin: Origin) {
        self.network.update(|network| (network.loading, network.fault) = (Some(origin), None));
        self.engine.read_value().load_network(file);
    }

    pub fn network_loaded(self, file: &Blob, outcome: Result<String, NetworkFault>) {
        let mut network = self.network.write();
        let origin = network.loading.take();
        match outcome {
            Ok(name) => {
                (network.name, network.fault) = (Some(name), None);
                if origin != Some(Origin::Stored) {
                    self.store.read_value().save_network(Some(file.clone()));
                }
            }
            Err(fault) => {
                network.fault = Some(fault);
                if self.dialog.get_untracked() != Some(Dialog::Settings) {
                    self.trouble.set(Some(network.words()));
                }
            }
        }
    }

    pub fn remove_network(self) {
        self.network.set(GuestNetwork::default());
        self.engine.read_value().remove_network();
        self.store.read_value().save_network(None);
    }
}
