//! The break before a stretch of waves, and the tasks that it has time for.

use super::{Referee, Rehearsal};
use crate::raid::check::MOST_TIME;
use crate::raid::world::Phase;
use crate::raid::{Event, Feat, Id, Item, Offer, Order, Player, Stat, Tally, Task, Wave};
use crate::{Presence, Seat};

/// A team with this many people gets one more task.
const LARGE_TEAM: usize = 3;

impl Referee<'_> {
    /// The team regroups, sees what comes next, and shares out its time.
    pub(super) fn take_break(&mut self, is_boss_next: bool) {
        self.begin(Wave::Break);
        self.world.outlooks = [None; 2];
        self.world.coming = if is_boss_next { self.draw_boss() } else { self.draw_stretch() };
        let upgrades = std::mem::take(&mut self.world.upgrades_due);
        self.world.ground.sectors.iter_mut().for_each(|sector| sector.fire = 0);
        for seat in self.world.seats() {
            self.command(seat, Order::Hold);
            let player = &mut self.world[seat];
            player.alerts.clear();
            (player.swarm_faced, player.defied, player.robbed) = (0, false, false);
            player.give(
                Item::Grenade,
                player.boosts.of(Stat::Grenades).saturating_sub(player.count(Item::Grenade)),
            );
            player.resume_offers();
            let is_picking = player.offers.iter().any(|offer| matches!(offer, Offer::Roles(_)));
            if player.role.is_none() && !is_picking {
                player.offers.insert(0, Offer::Roles(self.config.roles.keys().copied().collect()));
            }
            if !player.is_ghost() {
                (0..upgrades).for_each(|_| self.offer_upgrades(seat));
            }
        }
        self.share_time();
        self.take_post(self.world.post);
    }

    /// Brings the outlook up to date, if this is a break before ordinary waves. After a
    /// person's task the old one is kept, to show what that task has saved.
    pub fn review_outlook(&mut self, is_after_task: bool) {
        if self.world.current == Wave::Break && !self.field().is_boss_next() {
            let [last, earlier] = self.world.outlooks;
            let now = Rehearsal::of_world(self.config, self.world).outlook();
            self.world.outlooks = [Some(now), if is_after_task { last } else { earlier }];
        }
    }

    pub fn end_break(&mut self) {
        self.world.tally = Tally::default();
        self.next_wave();
        self.world.sweep_dead();
        if !self.settle_end() {
            self.look_ahead();
        }
    }

    /// The tasks are the people's. If they outnumber the tasks, they take turns at going without.
    fn share_time(&mut self) {
        let (field, rules) = (self.field(), &self.config.plan);
        let people = || self.world.players.iter().filter(|player| field.is_human(player));
        let presence = people().map(|player| player.presence).min();
        let is_there = |player: &&Player| Some(player.presence) == presence;
        let mut planners: Vec<_> = people().filter(is_there).map(|player| player.seat).collect();
        planners.extend(planners.is_empty().then_some(Seat(0)));

        let time = rules.time + u32::from(planners.len() >= LARGE_TEAM);
        let time = time.saturating_add(field.best(Stat::Time)).min(MOST_TIME);
        let first = (self.world.breaks * time) as usize % planners.len();
        for &seat in planners.iter().cycle().skip(first).take(time as usize) {
            self.world[seat].time += 1;
        }
        self.world.breaks += 1;
    }

    /// Gives the seat's tasks to a person who is there. Returns whether it did.
    pub fn hand_over_time(&mut self, seat: Seat) -> bool {
        let is_there = |it: &&Player| self.field().is_human(it) && it.presence == Presence::Present;
        let heir = self.world.players.iter().find(is_there).map(|player| player.seat);
        let Some(heir) = heir.filter(|_| self.world.phase == Phase::Tasks) else { return false };
        self.world[heir].time += std::mem::take(&mut self.world[seat].time);
        true
    }

    pub fn do_task(&mut self, seat: Seat, task: Task) {
        self.world[seat].time -= 1;
        self.world.tell(Event::Did { seat, task });
        // A ghost has no hands, so it sends somebody who has.
        let living = self.world.living().next().map_or(seat, |player| player.seat);
        let doer = if self.world[seat].is_ghost() { living } else { seat };
        match task {
            Task::Barricade(sector) => self.build_barricade(doer, [self.world.post, sector], 100),
            Task::Trap(sector) => self.lay_trap(doer, sector),
            Task::Patch => {
                self.world.players.iter_mut().for_each(|each| each.cure(self.config.plan.patch));
            }
            Task::Fetch(sector) => {
                self.visit(doer, sector);
                self.loot(doer, sector);
            }
            Task::Door(sector) => {
                self.borrow_crowbar(doer);
                self.pry(doer, sector);
                self.visit(doer, sector);
            }
            Task::Clean => self.clean_up(),
            Task::Post(sector) => {
                self.take_post(sector);
                self.spring_ambushes();
            }
        }
        self.world.sweep_dead();
        self.settle_end();
    }

    /// What lies in the post is safe to take, and so are the barrels next door.
    fn take_post(&mut self, post: Id) {
        self.world.post = post;
        self.world.players.iter_mut().for_each(|player| player.sector = post);
        let next_door =
            self.world.ground.exits(post).filter(|&it| !self.world.ground[it].has_full_chest());
        for sector in [post].into_iter().chain(next_door).collect::<Vec<_>>() {
            // A chest is a person's, and supplies go to whoever has the fewest.
            let (field, is_chest) = (self.field(), self.world.ground[sector].has_full_chest());
            let need = |player: &&Player| {
                let supplies =
                    player.items.values().fold(0, |sum, count| count.saturating_add(sum));
                (is_chest && !field.is_human(player), supplies)
            };
            if let Some(seat) = self.world.living().min_by_key(need).map(|player| player.seat) {
                self.loot(seat, sector);
            }
        }
    }

    /// The player goes there alone and comes back, which wakes whatever lurks there.
    fn visit(&mut self, seat: Seat, sector: Id) {
        self.world[seat].sector = sector;
        self.spring_ambushes();
        self.world[seat].sector = self.world.post;
    }

    fn borrow_crowbar(&mut self, seat: Seat) {
        let lender = self.world.players.iter_mut().find(|player| player.has(Item::Crowbar));
        lender.into_iter().for_each(|lender| lender.spend(Item::Crowbar));
        self.world[seat].give(Item::Crowbar, 1);
    }

    fn clean_up(&mut self) {
        self.world.ground.sectors.iter_mut().for_each(|sector| sector.muck = 0);
        if !std::mem::take(&mut self.world.polluted) {
            return;
        }
        self.world.tell(Event::Cleaned);
        for seat in self.world.seats() {
            self.world[seat].give(Item::Water, self.config.bonus.waters);
            self.world[seat].give(Item::Mop, 1);
            self.count_feat(seat, Feat::PollutionCleaned);
        }
    }
}
