//! The words about saving: notices, export, import and reset.

texts! {
    BLOCKED = "This browser blocks storage. You can play, but nothing is saved.", "ブラウザが保存をブロックしています。遊べますが、保存はされません。";
    FULL = "Storage is full. You can play on, but it is not being saved.", "保存領域がいっぱいです。遊べますが、保存されていません。";
    NEWER = "Your save is from a newer Tefuda, and is left untouched. Until this page is updated, play is not saved.",
        "セーブデータが新しい版のものなので、そのまま残します。ページが更新されるまで、プレイは保存されません。";
    THE_SAVE = "Your save", "セーブデータ";
    THE_HISTORY = "Your list of last hands", "ハンドの履歴";
    SET_ASIDE(2) = "{0} could not be read, and starts afresh; a copy is kept. {1}", "{0}を読み込めなかったため、控えを残して最初から始めます。{1}";
    LEFT_IN_PLACE(2) = "{0} could not be read, nor copied, so it is left as it is and play is not saved. {1}",
        "{0}を読み込めず、控えも作れないため、そのまま残します。プレイは保存されません。{1}";
    DOWNLOAD = "Download it", "ダウンロード";
    UPDATE_READY = "A new version of Tefuda is ready.", "新しいバージョンの準備ができました。";
    UPDATE = "Update now", "更新する";

    ABOUT = "Your chips, rounds, record and prizes are saved in this browser alone. Export a file to keep them safe, or to take them to another device.",
        "チップ、勝負の続き、戦績、景品は、このブラウザだけに保存されています。ファイルに書き出せば、控えを残したり、別の端末へ移したりできます。";
    ABOUT_UNSAVED = "This visit's play is not being saved. Export it to a file if you want to keep it.", "今回のプレイは保存されていません。残したいときは、ファイルに書き出してください。";
    EXPORT_STORED = "Download the stored save", "保存済みのセーブをダウンロード";
    REPLACED_FOR_NOW = "Replaced for this visit only: storage is unchanged.", "今回のプレイの間だけ置き換えました。保存済みのデータはそのままです。";
    EXPORT = "Export", "書き出す";
    IMPORT = "Import…", "読み込む…";
    RESET = "Reset…", "リセット…";
    UNDO = "Undo the last replacement…", "直前の置き換えを元に戻す…";
    IMPORT_QUESTION = "Replace your save with this file?", "このファイルでセーブを置き換えますか？";
    RESET_QUESTION = "Start again from nothing?", "最初からやり直しますか？";
    UNDO_QUESTION = "Go back to the earlier save?", "前のセーブに戻しますか？";
    KEPT_FOR_UNDO = "What you have now is kept, so you can undo this.", "今のセーブは残しておくので、あとで元に戻せます。";
    REPLACE = "Replace", "置き換える";
    CANCEL = "Cancel", "やめる";
    REPLACED = "Your save has been replaced.", "セーブを置き換えました。";
    REFUSED(1) = "That file cannot be imported, and nothing has changed. {0}", "このファイルは読み込めません。セーブは変更していません。{0}";
    WHAT = "Save", "項目";
    NOW = "Now", "現在";
    AFTER = "After", "置き換え後";
    CHIPS = "Chips", "チップ";
    HANDS = "Poker hands played", "ポーカーのハンド数";
    OPEN_ROUNDS = "Open rounds", "途中の勝負";
    PRIZES = "Prizes", "景品";
    PAY_TABLES = "Named pay tables", "保存した配当表";
}
