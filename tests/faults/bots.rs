//! The bot's processes, under a supervisor that starts each again when it ends.

use crate::support::Stage;
use crate::support::process::Process;

const WEBHOOK: [(&str, &str); 2] = [
    ("TELEGRAM_WEBHOOK_URL", "https://bot.invalid/telegram"),
    ("TELEGRAM_WEBHOOK_LISTEN", "127.0.0.1:0"),
];
/// The last line of a start.
const STARTED: &str = "Add the bot to a Telegram group";

pub struct Bots {
    slots: Vec<Option<Process>>,
    webhook: bool,
    output: String,
}

impl Bots {
    pub fn new(count: usize, webhook: bool) -> Self {
        Self { slots: (0..count).map(|_| None).collect(), webhook, output: String::new() }
    }

    pub async fn tend(&mut self, stage: &Stage) {
        for slot in &mut self.slots {
            if let Some(mut process) = slot.take_if(|process| process.has_ended()) {
                let exit = process.exit().await;
                assert!(!exit.output.contains(STARTED), "only a start may fail: {exit:?}");
                self.output += &exit.output;
            }
            let settings = if self.webhook { &WEBHOOK[..] } else { &[] };
            slot.get_or_insert_with(|| stage.another_bot(settings));
        }
        let doors = self.slots.iter().flatten().filter_map(|it| it.address_of("webhook listens"));
        stage.telegram().forward_webhook(doors.collect());
    }

    pub fn hear_discord(&self) -> bool {
        self.slots.iter().flatten().any(|it| it.output().contains("connected to Discord"))
    }

    /// Returns false if that one has not finished starting, since killing it would prove little.
    pub async fn kill(&mut self, choice: usize) -> bool {
        let count = self.slots.len();
        let up = self.slots[choice % count].take_if(|process| process.output().contains(STARTED));
        let Some(mut process) = up else { return false };
        self.output += &process.kill().await.output;
        true
    }

    pub async fn finish(mut self, stage: &Stage) {
        for process in self.slots.iter_mut().flatten() {
            let exit =
                if process.has_ended() { process.exit().await } else { process.terminate().await };
            self.output += &exit.output;
            assert!(exit.status.success() || !exit.output.contains(STARTED), "{exit:?}");
        }
        for trouble in ["panicked", "set aside"] {
            assert!(!self.output.contains(trouble));
        }
        // An update that was held up can be too old to answer. A kill forgets a 429, and that a tap
        // was answered with the news of an outage, which there was no database to record.
        let excuses =
            ["more than 3 s", "retry_after", "a query, after \"I can't reach my database"];
        let is_excused = |it: &String| excuses.iter().any(|excuse| it.contains(excuse));
        let mut breaches: Vec<_> = stage.stand_ins().flat_map(|it| it.take_violations()).collect();
        breaches.retain(|breach| !is_excused(breach));
        assert!(breaches.is_empty(), "{breaches:#?}");
    }
}

impl Drop for Bots {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let running: String = self.slots.iter().flatten().map(Process::output).collect();
            eprintln!("--- the processes' output\n{}{running}", self.output);
        }
    }
}
