//! Where everybody in a room stands, and how large they are drawn.

use turnstone_games::Id;
use turnstone_games::bestiary::Rank;
use turnstone_games::raid::{Lane, Pack, Player, View};

use super::plan::wall_height;
use super::sprites::{CREATURE_SIZES, PLAYER_SIZES, largest_size};
use crate::paint::Rect;

/// A rank may hide the feet of the one behind it, but not that one's labels.
const LEAST_RANK_HEIGHT: i32 = 46;
/// Figures are made smaller only when ranks would overlap by more.
const OVERLAP: i32 = 12;
/// Labels hang this far below the feet.
const FOOTING: i32 = 14;

#[derive(Clone, Copy)]
pub(super) enum Figure<'a> {
    Player(&'a Player),
    Pack(&'a Pack),
    /// All the zombies of one kind that will enter by a lane in the coming stretch.
    Incoming {
        kind: Id,
        count: u32,
        lane: &'a Lane,
    },
}

pub(super) struct Standing<'a> {
    pub figure: Figure<'a>,
    /// Indexes the sizes of its kind of figure.
    pub size: usize,
    /// The sprite's square.
    pub area: Rect,
    /// What it takes of its rank's width.
    breadth: i32,
}

type Ranks<'a> = Vec<Vec<Standing<'a>>>;

/// From the back to the front. Players are in front and on the left, facing the zombies.
pub(super) fn arrange(view: &View, sector: Id, room: Rect) -> Vec<Standing<'_>> {
    let mut floor = room.resized(room.width - 16, room.height);
    floor.take_top(wall_height(room) - 14);
    floor.take_bottom(FOOTING);
    let height = |ranks: &Ranks<'_>| ranks.iter().map(|rank| tallest(rank) + 6).sum::<i32>() - 6;
    let roomy = (0..PLAYER_SIZES.len()).rev().map(|size| line_up(view, sector, size, floor.width));
    let most = (floor.height / LEAST_RANK_HEIGHT).max(2) as usize;
    let squeezed = (floor.width..).step_by(8).map(|width| line_up(view, sector, 0, width));
    let ranks = roomy
        .filter(|ranks| height(ranks) <= floor.height + OVERLAP * (ranks.len() as i32 - 1).max(0))
        .chain(squeezed.filter(|ranks| ranks.len() <= most))
        .next()
        .unwrap_or_default();

    let spare = floor.height - height(&ranks);
    let crush = spare.min(0) / (ranks.len() as i32 - 1).max(1);
    let mut feet = floor.bottom() - spare.max(0) / 2;
    let mut placed = Vec::new();
    for mut rank in ranks {
        spread(&mut rank, floor, feet);
        feet -= (tallest(&rank) + 6 + crush).max(LEAST_RANK_HEIGHT);
        placed.extend(rank);
    }
    placed.reverse();
    placed
}

/// From the front, each rank at most `width` wide.
fn line_up(view: &View, sector: Id, size: usize, width: i32) -> Ranks<'_> {
    let standing = |figure, size, side: i32, breadth| Standing {
        figure,
        size,
        area: Rect::new(0, 0, side, side),
        breadth,
    };
    let players = view.players.iter().filter(|player| player.sector == sector).map(|player| {
        standing(Figure::Player(player), size, PLAYER_SIZES[size], PLAYER_SIZES[size] * 7 / 10)
    });
    let packs = view.packs.iter().filter(|pack| pack.sector == sector);
    let packs = packs.map(|pack| (Figure::Pack(pack), pack.kind));
    let lanes = view.forecast.iter().flat_map(|forecast| &forecast.lanes);
    let incoming = lanes.filter(|lane| lane.entrance() == sector).flat_map(|lane| {
        lane.kinds.iter().map(move |&(kind, count)| (Figure::Incoming { kind, count, lane }, kind))
    });
    let packs = packs.chain(incoming).map(|(figure, kind)| {
        let is_boss = view.config.creatures[&kind].rank != Rank::Common;
        let size = (size + usize::from(is_boss)).min(largest_size(kind));
        standing(figure, size, CREATURE_SIZES[size], CREATURE_SIZES[size])
    });
    let mut ranks = Ranks::new();
    for each in players.chain(packs) {
        match ranks.last_mut() {
            Some(rank) if breadth(rank) + each.breadth <= width => rank.push(each),
            _ => ranks.push(vec![each]),
        }
    }
    ranks
}

fn spread(rank: &mut [Standing<'_>], floor: Rect, feet: i32) {
    let (spare, count) = (floor.width - breadth(rank), rank.len() as i32);
    let gap = if spare < 0 { spare / (count - 1).max(1) } else { spare / (count + 1) };
    let mut x = floor.x + gap.max(0);
    for each in rank {
        each.area.x = x + (each.breadth - each.area.width) / 2;
        each.area.y = feet - each.area.height;
        x += each.breadth + gap;
    }
}

fn breadth(rank: &[Standing<'_>]) -> i32 {
    rank.iter().map(|each| each.breadth).sum()
}

fn tallest(rank: &[Standing<'_>]) -> i32 {
    rank.iter().map(|each| each.area.height).max().unwrap_or(0)
}
