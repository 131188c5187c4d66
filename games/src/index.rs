//! A macro that lets a struct be indexed by the ids of the items in one of its lists.

/// `index_by!(World[Seat] => players: Player)` makes `world[seat]` mean
/// `world.players[seat.index()]`.
macro_rules! index_by {
    ($owner:ident[$id:ty] => $list:ident: $item:ty) => {
        impl std::ops::Index<$id> for $owner {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.index()]
            }
        }

        impl std::ops::IndexMut<$id> for $owner {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$list[id.index()]
            }
        }
    };
}
pub(crate) use index_by;
