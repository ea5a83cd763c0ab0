//! Buying and wearing looks, through the new names and the released ones.

mod player;

use player::Player;
use serde_json::{Value, json};
use tefuda_engine::poker::Terms;
use tefuda_engine::{Action, Damage, Look, LookSlot, Profile, Purse, Refusal, Seed};

fn refusal(player: &mut Player, action: Action) -> Refusal {
    player.profile.apply(action, &Seed::from_text(""), &player.solvers).unwrap_err()
}

#[test]
fn the_looks_are_listed_cheapest_first_under_their_saved_names() {
    let looks: Vec<_> = Look::all().map(|look| format!("{} {}", look.id(), look.price())).collect();
    assert_eq!(
        looks.join(", "),
        "garden-room 1500, crimson-back 2000, happi-outfit 5000, midnight-felt 10000, \
         onsen-room 20000, wave-back 40000, kimono-outfit 80000, wine-felt 150000, \
         festival-room 300000, blossom-back 500000, captain-outfit 1000000, \
         amethyst-felt 2000000, airship-room 4000000, gold-back 6000000, starlight-felt 20000000"
    );
    for look in Look::all() {
        assert_eq!(format!("{look:?}").to_lowercase(), look.id().replace('-', ""));
        assert!(format!("{look:?}").ends_with(&format!("{:?}", look.slot())));
    }
}

#[test]
fn a_look_is_paid_for_once_worn_at_once_and_saved() {
    let mut player = Player::new("looks");
    for look in Look::all() {
        let (prizes, chips) = (player.profile.prizes(), player.profile.purse().chips());
        assert_eq!(prizes.next_look(), Some(look));
        assert_eq!(prizes.can_buy(look, Purse::holding(look.price())), Ok(()));
        let short = Purse::holding(look.price() - 1);
        assert_eq!(prizes.can_buy(look, short), Err(Refusal::CannotAfford));

        player.apply(Action::BuyLook(look));
        assert_eq!(refusal(&mut player, Action::BuyLook(look)), Refusal::NotOffered);
        assert_eq!(player.profile.purse().chips(), chips - look.price());
        assert_eq!(player.profile.prizes().wearing(look.slot()), Some(look));
        assert_eq!(Profile::from_save(&player.profile.to_save()).as_ref(), Ok(&player.profile));
    }
    player.apply(Action::Wear(LookSlot::Room, Some(Look::OnsenRoom)));
    player.apply(Action::Wear(LookSlot::Back, None));
    assert_eq!(
        LookSlot::ALL.map(|slot| player.profile.prizes().wearing(slot)),
        [Some(Look::OnsenRoom), Some(Look::CaptainOutfit), None, Some(Look::StarlightFelt)]
    );
    assert_eq!(player.profile.prizes().next_look(), None);
}

#[test]
fn only_an_owned_look_is_worn_and_only_in_its_slot() {
    let mut player = Player::new("looks");
    player.apply(Action::BuyLook(Look::GardenRoom));
    for (slot, field, look) in
        [(LookSlot::Room, "room", Look::OnsenRoom), (LookSlot::Outfit, "outfit", Look::GardenRoom)]
    {
        assert_eq!(refusal(&mut player, Action::Wear(slot, Some(look))), Refusal::NotOffered);
        let mut save: Value = serde_json::from_str(&player.profile.to_save()).unwrap();
        assert_eq!(save["profile"]["prizes"]["owned"], json!(["garden-room"]));
        save["profile"]["prizes"][field] = json!(look.id());
        let error = Profile::open(save.to_string().as_bytes(), &Terms::STANDARD).unwrap_err();
        assert_eq!(error.damage, Some(Damage::Prizes));
    }
}

#[test]
#[allow(deprecated)]
fn the_released_eight_keep_their_names_prices_and_results() {
    use tefuda_engine::{Prize, Slot};

    let prices = [2_000, 10_000, 40_000, 150_000, 500_000, 2_000_000, 6_000_000, 20_000_000];
    assert_eq!(Prize::all().map(Prize::price).collect::<Vec<_>>(), prices);
    let mut player = Player::new("looks");
    for (prize, slot) in Prize::all().zip([Slot::Back, Slot::Felt].into_iter().cycle()) {
        assert_eq!((json!(prize), prize.slot()), (json!(Look::from(prize)), slot));
        assert_eq!(player.profile.prizes().next(), Some(prize));
        player.apply(Action::Buy(prize));
        let prizes = player.profile.prizes();
        assert!(prizes.owns(prize) && prizes.in_use(slot) == Some(prize));
        assert_eq!(prizes.offers(prize, player.profile.purse()), Err(Refusal::NotOffered));
    }
    player.apply(Action::Dress(Slot::Back, Some(Prize::WaveBack)));
    assert_eq!(player.profile.prizes().next(), None);
    assert_eq!(json!(player.profile.prizes())["in_use"], json!(["wave-back", "starlight-felt"]));
}
