//! The network that a player brings: its status in Settings, and its row in the store.

use text::say;
use worker::{LARGEST_NETWORK, NetworkFault, Setup};

use crate::effect::Effect;
use crate::engine_client::EngineClient;
use crate::storage::database::{Handle, Key, Value};
use crate::storage::{Edit, Store};

#[derive(Default)]
pub struct GuestNetwork {
    /// The name of the one in use.
    pub name: Option<String>,
    /// Why the last file was refused.
    pub fault: Option<NetworkFault>,
    /// Whether a file is kept on the device, even one that no longer loads.
    pub is_stored: bool,
    is_loading: bool,
    /// The file that the player chose, which is stored once it has loaded.
    chosen: Option<Handle>,
    /// Whether the stored network has been looked for, or no longer matters.
    is_restored: bool,
}

impl GuestNetwork {
    pub fn restore(
        &mut self,
        store: &mut Store,
        engine: &mut EngineClient,
        effects: &mut Vec<Effect>,
    ) {
        if !self.is_restored && store.load(&Key::network()) {
            self.is_restored = true;
            if let Some(Value::Opaque(file)) = store.get(&Key::network()) {
                (self.is_stored, self.is_loading) = (true, true);
                engine.load_network(file, effects);
            }
        }
    }

    pub fn choose(
        &mut self,
        file: Handle,
        bytes: u64,
        engine: &mut EngineClient,
        effects: &mut Vec<Effect>,
    ) {
        self.fault = (bytes > LARGEST_NETWORK).then_some(NetworkFault::TooLarge);
        if self.fault.is_none() {
            (self.chosen, self.is_loading, self.is_restored) = (Some(file), true, true);
            engine.load_network(file, effects);
        }
    }

    pub fn loaded(
        &mut self,
        file: Handle,
        outcome: Result<String, NetworkFault>,
        store: &mut Store,
    ) {
        self.is_loading = false;
        match outcome {
            Ok(name) => (self.name, self.fault) = (Some(name), None),
            Err(fault) => return self.fault = Some(fault),
        }
        if self.chosen == Some(file) {
            self.is_stored = true;
            store.edit(Key::network(), Edit::Put(Some(Value::Opaque(file))));
        }
    }

    pub fn remove(
        &mut self,
        store: &mut Store,
        engine: &mut EngineClient,
        effects: &mut Vec<Effect>,
    ) {
        *self = Self { is_restored: true, ..Self::default() };
        engine.remove_network(effects);
        store.edit(Key::network(), Edit::Put(None));
    }

    /// Which network Hard uses and on what, or else why a file was refused.
    pub fn status(&self, setup: Setup) -> String {
        let Some(fault) = &self.fault else {
            let device = if setup.uses_gpu { "gpu" } else { "cpu" };
            return match &self.name {
                _ if self.is_loading => say!("network-loading"),
                Some(name) => say!("network-guest", name = name, device = device),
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
