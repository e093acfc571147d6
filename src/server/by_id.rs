/// Where an item stands in a list whose ids ascend. Unless some before it have gone, that takes no search.
#[inline(always)]
pub fn position_by_id<T>(items: &[T], id: usize, id_of: impl Fn(&T) -> usize) -> Option<usize> {
    let guess = id.wrapping_sub(id_of(items.first()?));
    if items.get(guess).is_some_and(|item| id_of(item) == id) { Some(guess) } else { search(items, id, &id_of) }
}

fn search<T>(items: &[T], id: usize, id_of: &impl Fn(&T) -> usize) -> Option<usize> {
    items.binary_search_by_key(&id, id_of).ok()
}
