format: 1
game: smugglers
players: 4
seed: 1
folder: ../rulesets/smugglers
saved_in: /games/release-2/saves
people: []
content: 282edf1ca63449f0
moves:
- bury cask-1 b1
- display brandy tobacco
- bury silk a1
- display tobacco tobacco
- watch p2
- bribe 0
- bribe 0
- bribe 0
- bribe 0
- pass
- pass
- swap
- pass
- question p4
- stow tea cave_2
- land cask-3
- question p1
- watch p4
- bribe 0
- bribe 1
- bribe 0
- bribe 1
- pass
- swap
- pass
- pass
rules:
  edition: 11
  game: rulesets/smugglers
  files:
    cards/wares/casks.yaml: |
      format: 1
      kind: cask
      kinds:
        cask:
          fields: { worth: number, origin: { one_of: [north, south] }, size: { one_of: [small, large] } }
      cards:
      - { id: 'cask-{worth}', name: 'Cask {worth}', for_each: { worth: 1..=3 }, origin: south, size: large }
    cards/wares/kinds.yaml: |
      format: 1
      kinds:
        ware:
          fields:
            seal: { type: text, unique: true }
            kilos: decimal
            origin: { one_of: [north, south] }
            size: { one_of: [small, large] }
            worth: { type: number, formula: 'if card.kilos > 10 { 3 } else { 1 }' }
          spellings:
            kilos: [Weight (kg), Mass]
            origin: Port
            size: { header: Bulk, values: { large: [big, huge] } }
          checks:
            a ware weighs something: card.kilos > 0
          only_warn: true
    rulesets/smugglers/ruleset.yaml: |
      format: 1
      name: Smugglers
      about: Two crews land wares by night, and try to learn what the other has hidden.
      players: 4
      teams:
        Gannet: [p1, p3]
        Petrel: [p2, p4]

      sets:
      - set: wares
        tabs:
          Cargo:
            kind: ware
            columns: { Card: name, Qty: copies, Rules: text, Flavor: italics, Designer notes: ~ }
          Totals: ~

      boards:
        beach: { square: [2, 1], rows: down, seen_by: owner }
      zones:
        deck: { seen_by: nobody }
        hand: { per: seat, seen_by: holder, shows: [origin] }
        cellar: { per: team, seen_by: holder }
        quay: { seen_by: all, covers: [worth] }
        cave: { seen_by: all, count: 2 }
        discard: { seen_by: all, only_top: true }

      vars:
        purse: { per: team, start: 4 }
        bribe: { per: seat, start: 0, seen_by: holder }
        role: { per: seat, one_of: [hand, informer], start: hand, seen_by: holder }
        suspicion: { per: seat, start: 0, seen_by: others }
        patrol: { start: 0, seen_by: nobody }
        tide: { per: cell, start: 0, seen_by: nobody }

      setup: |
        game.deck.create(pool);
        game.deck.shuffle();
        seats.draw(2);
        game.deck.top(2).move_to(game.quay);
        game.patrol = roll();
        for cove in beach.cells { cove.tide = roll(); }
        for seat in seats.sample(1) { seat.role = "informer"; }

      actions:
        land:
          args:
            lot: { from: me.hand, min: 1, max: 2, when: lot.values("origin").len == 1, text: "Which wares will you land?" }
          effect: lot.move_to(me.cellar)
        dump:
          args:
            pair: { from: me.hand, count: 2 }
          effect: pair.discard()
        bury:
          args: { ware: me.hand, cove: beach.empty }
          effect: ware.move_to(cove)
        stow:
          args: { ware: me.hand, cave: game.cave }
          effect: |
            if ware.worth > 2 { ware.hide_from(me.rivals); }
            ware.move_to(cave);
        display:
          args: { ware: me.hand, before: game.quay }
          effect: ware.move_to(game.quay, game.quay.index_of(before))
        question:
          args: { rival: me.rivals.filter(|seat| !seat.hand.is_empty) }
          effect: |
            me.suspicion += 1;
            rival.hand.reveal_which("size", "small");
            rival.hand.first.reveal("worth", me.team);
        appraise:
          when: '!game.quay.is_empty'
          effect: game.quay.first.reveal("worth")
        scout:
          effect: |
            game.reveal("patrol", me.team);
            beach.cell("a1").reveal("tide", me);
            beach.cell("b1").reveal("tide");
        bribe:
          secret: true
          args: { coins: 0..=1 }
          effect: me.bribe = coins
        swap: {}
        survey:
          unlisted: true
          effect: |
            say(`team of ${me}: ${me.team}; rivals: ${me.rivals}`);
            for cave in game.cave { say(`${cave} holds ${cave.len}; face up: ${cave.face_up}`); }

      turn: |
        me.act(["land", "dump", "bury", "stow", "display", "question", "appraise", "scout"]);
        if !game.ends_round { return; }
        for informer in seats.filter(|seat| seat.role == "informer") {
            let watched = informer.choose_secretly("watch", informer.rivals).because("You will learn how much they carry.");
            watched.reveal("role", informer);
            informer.tell(`${watched} carries wares worth ${watched.hand.sum("worth")}.`);
        }
        seats.act_together("bribe");
        let willing = seats.who_will("swap");
        say(`Willing to swap: ${willing}.`);
        willing.pass_round("hand");
        if game.round == 2 {
            seats.reveal("bribe");
            game.reveal("patrol");
            for seat in seats { seat.purse -= seat.bribe; }
            finish("dawn has come");
        }

      score:
        cellar: me.cellar.sum("worth")
        purse: me.purse
  files_in_base64:
    cards/wares/cargo.xlsx: UEsDBBQAAAAIAFNPn11Gx01IlQAAAM0AAAAQAAAAZG9jUHJvcHMvYXBwLnhtbE3PTQvCMAwG4L9SdreZih6kDkQ9ip68zy51hbYpbYT67+0EP255ecgboi6JIia2mEXxLuRtMzLHDUDWI/o+y8qhiqHke64x3YGMsRoPpB8eA8OibdeAhTEMOMzit7Dp1C5GZ3XPlkJ3sjpRJsPiWDQ6sScfq9wcChDneiU+ixNLOZcrBf+LU8sVU57mym/8ZAW/B7oXUEsDBBQAAAAIAFNPn10GPW9MzwAAAH4BAAARAAAAZG9jUHJvcHMvY29yZS54bWyl0E1rAjEQBuC/Irmvsx8oNax7UTwpFCq09DZMRg2a3ZBMWfvvmy7uFtpjj+F955kwNXlNXeDn0HkOYjnO7u7WRk1+rS4iXgNEurDDOE+NNoWnLjiU9Axn8EhXPDOUeb4Ex4IGBeEbzPwkqgdpSDi4OLn+I9wGxRAMCYzNe7RTq+/7eV8NvbSlgLfD/mX4UGbbKNgSq6Z+0JoCo7CZJUDLp+e1GpPXarM97lRT5uUyK8qsKo75Si+edLV6r+HX/A/oOmNP9h/iCDQ1/Dl18wVQSwMEFAAAAAgAU0+fXZlcnCMQBgAAnCcAABMAAAB4bC90aGVtZS90aGVtZTEueG1s7Vpbc9o4FH7vr9B4Z/ZtC8Y2gba0E3Npdtu0mYTtTh+FEViNbHlkkYR/v0c2EMuWDe2STbqbPAQs6fvORUfn6Dh58+4uYuiGiJTyeGDZL9vWu7cv3uBXMiQRQTAZp6/wwAqlTF61WmkAwzh9yRMSw9yCiwhLeBTL1lzgWxovI9bqtNvdVoRpbKEYR2RgfV4saEDQVFFab18gtOUfM/gVy1SNZaMBE1dBJrmItPL5bMX82t4+Zc/pOh0ygW4wG1ggf85vp+ROWojhVMLEwGpnP1Zrx9HSSICCyX2UBbpJ9qPTFQgyDTs6nVjOdnz2xO2fjMradDRtGuDj8Xg4tsvSi3AcBOBRu57CnfRsv6RBCbSjadBk2PbarpGmqo1TT9P3fd/rm2icCo1bT9Nrd93TjonGrdB4Db7xT4fDronGq9B062kmJ/2ua6TpFmhCRuPrehIVteVA0yAAWHB21szSA5ZeKfp1lBrZHbvdQVzwWO45iRH+xsUE1mnSGZY0RnKdkAUOADfE0UxQfK9BtorgwpLSXJDWzym1UBoImsiB9UeCIcXcr/31l7vJpDN6nX06zmuUf2mrAaftu5vPk/xz6OSfp5PXTULOcLwsCfH7I1thhyduOxNyOhxnQnzP9vaRpSUyz+/5CutOPGcfVpawXc/P5J6MciO73fZYffZPR24j16nAsyLXlEYkRZ/ILbrkETi1SQ0yEz8InYaYalAcAqQJMZahhvi0xqwR4BN9t74IyN+NiPerb5o9V6FYSdqE+BBGGuKcc+Zz0Wz7B6VG0fZVvNyjl1gVAZcY3zSqNSzF1niVwPGtnDwdExLNlAsGQYaXJCYSqTl+TUgT/iul2v6c00DwlC8k+kqRj2mzI6d0Js3oMxrBRq8bdYdo0jx6/gX5nDUKHJEbHQJnG7NGIYRpu/AerySOmq3CEStCPmIZNhpytRaBtnGphGBaEsbReE7StBH8Waw1kz5gyOzNkXXO1pEOEZJeN0I+Ys6LkBG/HoY4SprtonFYBP2eXsNJweiCy2b9uH6G1TNsLI73R9QXSuQPJqc/6TI0B6OaWQm9hFZqn6qHND6oHjIKBfG5Hj7lengKN5bGvFCugnsB/9HaN8Kr+ILAOX8ufc+l77n0PaHStzcjfWfB04tb3kZuW8T7rjHa1zQuKGNXcs3Ix1SvkynYOZ/A7P1oPp7x7frZJISvmlktIxaQS4GzQSS4/IvK8CrECehkWyUJy1TTZTeKEp5CG27pU/VKldflr7kouDxb5OmvoXQ+LM/5PF/ntM0LM0O3ckvqtpS+tSY4SvSxzHBOHssMO2c8kh22d6AdNfv2XXbkI6UwU5dDuBpCvgNtup3cOjiemJG5CtNSkG/D+enFeBriOdkEuX2YV23n2NHR++fBUbCj7zyWHceI8qIh7qGGmM/DQ4d5e1+YZ5XGUDQUbWysJCxGt2C41/EsFOBkYC2gB4OvUQLyUlVgMVvGAyuQonxMjEXocOeXXF/j0ZLj26ZltW6vKXcZbSJSOcJpmBNnq8reZbHBVR3PVVvysL5qPbQVTs/+Wa3InwwRThYLEkhjlBemSqLzGVO+5ytJxFU4v0UzthKXGLzj5sdxTlO4Ena2DwIyubs5qXplMWem8t8tDAksW4hZEuJNXe3V55ucrnoidvqXd8Fg8v1wyUcP5TvnX/RdQ65+9t3j+m6TO0hMnHnFEQF0RQIjlRwGFhcy5FDukpAGEwHNlMlE8AKCZKYcgJj6C73yDLkpFc6tPjl/RSyDhk5e0iUSFIqwDAUhF3Lj7++TaneM1/osgW2EVDJk1RfKQ4nBPTNyQ9hUJfOu2iYLhdviVM27Gr4mYEvDem6dLSf/217UPbQXPUbzo5ngHrOHc5t6uMJFrP9Y1h75Mt85cNs63gNe5hMsQ6R+wX2KioARq2K+uq9P+SWcO7R78YEgm/zW26T23eAMfNSrWqVkKxE/Swd8H5IGY4xb9DRfjxRiraaxrcbaMQx5gFjzDKFmON+HRZoaM9WLrDmNCm9B1UDlP9vUDWj2DTQckQVeMZm2NqPkTgo83P7vDbDCxI7h7Yu/AVBLAwQUAAAACABTT59dvN7cbrQCAACKCgAAGAAAAHhsL3dvcmtzaGVldHMvc2hlZXQxLnhtbH1W21LbMBD9FY0fmPahUe7tgONOEwiB3ihpy7Nib2xNZMuVlASmw79XcsCYVOsnS/Kes6tzdAv3Um10BmDIfS4KPQkyY8pTSnWcQc50R5ZQ2D9rqXJmbFelVJcKWFKBckH73e6Y5owXQRRWYzcqCuXWCF7AjSJ6m+dMPUxByP0k6AXPA7c8zUw1QKOwZCkswfwqLcB2ac2T8BwKzWVBFKwnwafe6fW4QlQRvznsdaNN3GRWUm5c5yqZBF1XEwiIjaNg9rODGQjhmGwlf55Ig5ekDtlsP9PPq/nb8lZMw0yKO56YbBJ8CEgCa7YV5lbuF/A0p9FLiefMsChUck+Um2wUxq7hUtpAXjiRlkbZcW4zmWjGVBJSYytwfRo/xU+x+B/mwRM+w8KXwIQn/hyLv6tmRN5s0rce2AUGu5HKeOLnWPx0Kzae+Eu0LMufeQALDHC7FaA9gCsMMBdsJ5UHcY0hzkHztABFCmmOc1Hrf70I+vUi6CNUP4H51gAWft/3LQGU3Of/Idjt4F3U74xCumvajFF9Q2yYYwCdM+FbfwsMUBlN/lafx86JMGcrdZKas88AJeGGJOrB/n3s+KxFq4addcmwe0h8uGsMZ6Qk9kxk5ccWcwe1uQOE5guLwefuoGnBawNmKJfPyyZR9z8vMSrUSwyAeXnZzD98nX2Bkb1rkXRYSzrEjg/FisR3Dk6HLaKibD5Rm0SD7pGmGNPS3oJeTTHAiqctQoxqIUbY3pYrFsfSp8SoRQmM7rtPiSZR74jpAmNClcAA2Tb17ZLLlmksMK6CshZVx7WqY6x47r2dpuMWSVEun6RNot6RoigRpigGQPdrM/vLaXHQiDbeMO6N9pWplBeaCFhbTLfz3mquDo+eQ8fIsnrTraQxMq+a9shMQLkA+38t7e343HGPrvr5Gf0DUEsDBBQAAAAIAFNPn11RHcdARwEAADECAAAYAAAAeGwvd29ya3NoZWV0cy9zaGVldDIueG1sTVLbboMwDP0VlA9o6KRdVEGktdO0PUyqWm17TsFA1CRmiVu2v58DvT1hH/scHzsUA4Z97AAo+3XWx1J0RP1Cylh14HScYQ+eKw0Gp4nT0MrYB9D1SHJW3uX5g3TaeKGKEVsHVeCBrPGwDlk8OKfD3xIsDqWYizOwMW1HIyBV0esWtkCfPRM4lRed2jjw0aDPAjSleJ4vlhNj7PgyMMSbOEvL7BD3KXmvS5EnT2ChoiSh+XOEFViblNjJz0lUXIcm5m18ln8d92d7Ox1hhfbb1NSV4klkNTT6YGmDwxucdrq/WnzRpFURcMhCWlYVVQrSSG40Ph1pS4Fxw5NIrXSoYyGJLSRAVifCciKkGx/VPC/kcSpKVj7bnUalU37o0BofMwsNk/LZIxsKk7cpIezH0++QCN0YdvykEFID1xtEuiTpNpe/RP0DUEsDBBQAAAAIAFNPn13SBfFGUgIAAEcKAAANAAAAeGwvc3R5bGVzLnhtbN1W24rbMBD9FeMPqJOYmrgkeaghUGjLwu5DX+VYTgS6uLK8JP36aiTntpvjUvpWm+CZOTozZ6Qxzqp3J8mfD5y75Kik7tfpwbnuU5b1uwNXrP9gOq490hqrmPOu3Wd9ZzlreiIpmS1msyJTTOh0s9KD2irXJzszaLdOZ2mSbVat0dfQPI0Bv5YpnrwyuU4rJkVtRVzMlJCnGF+EyM5IYxPn1XCiU6j/FRfMR5ekjrmU0MaGaBbLhEfvEwspLyoWaQxsVh1zjlu99U4kheh7bLRfTp1XsbfsNF98TG8Y4eHL1MY23N61G0ObleStI4YV+0MwnOnoURvnjCKrEWxvNItKzrTR8Ll3XMpnOq8f7V2BY5vEjf/ShD2njs+mVzWaMc3oUIHbdDH5v+ftxKtxnwffkA7+z8E4/mR5K47BP7ZvBFxqByV35S/RhEZlnX6nEZQ3OepBSCf06B1E03D9vjuf37HaD/ldAb+q4S0bpHu5gOv0an/jjRhUeVn1RI2Nq672VzrKeXGdU19M6IYfeVONrt3XwUy84cuOV2C8hbbhAhBkRRBABMJaUAZkRR6s9T/2tcR9RRAqXD6Glpi1xKzIewhV4Ya1AKv0F2i5LPO8KOD2VtVjGRXcw6KgH0gIFRIH1qJqf7vzEwMwMTZ/mA14ypNjA1ueGFHY8sTOEwT2kDhlCQYA1iIOPBQ4USQC1KJRA6w8p3OGCuFrPgGVJYRoSMH0FgXaqIJucF7wJcrzsgQQgUBGnkOIXtgJCMogIRDK8/ghffM9y87fuez613HzG1BLAwQUAAAACABTT59dt0frisAAAAAWAgAACwAAAF9yZWxzLy5yZWxznZJLbgIxDECvEmVfTKnEAjGs2LBDiAu4ieejmcSRY8T09o3YwCBoEUv/np4trw80oHYcc9ulbMYwxFzZVjWtALJrKWCecaJYKjVLQC2hNJDQ9dgQLObzJcgtw27Wt0xz/En0CpHrunO0ZXcKFPUB+K7DmiNKQ1rZcYAzS//N3M8K1Jqdr6zs/Kc18KbM8/UgkKJHRXAs9JGkTIt2lK8+nt2+pPOlY2K0eN/o//PQqBQ9+b+dMKWJ0tdFCSZvsPkFUEsDBBQAAAAIAFNPn13VG4YNQgEAAGcCAAAPAAAAeGwvd29ya2Jvb2sueG1sjZHRTsMwDEV/pcoH0G6CSUzrXjYBkxAgNu09a93VWhJXjrvBvp6kVaESEuIp9bV9em+yuBCfDkSn5MMa5+ecq1qkmaepL2qw2t9QAy70KmKrJZR8TKmqsIA1Fa0FJ+k0y2Ypg9GC5HyNjVc97T8s3zDo0tcAYk2PshqdWi4GZ2+cpOOKBIr4p6hGZY9w8T8DsUzO6PGABuUzV923AZVYdGjxCmWuMpX4mi5PxHglJ9psCyZjcjXpG3tgweKXvI02d/rgO0X04T1mztUsC8AK2Us30fF1MHmGMNxXrdADGgFea4FHprZBd+wwIUY6ytFdxXAmTlvI1UrzkaKFIG3K3o4EzigczzE0eFP2xPH2jkJAP1qf/rE+7Q0NLkqo0EH5EkA+NsKdFOFB4tEZmd7eTe5D9taYVdBe3TPp8jvW8CbLL1BLAwQUAAAACABTT59dq15yLrQAAACNAgAAGgAAAHhsL19yZWxzL3dvcmtib29rLnhtbC5yZWxzxZJNCoMwEEavEnIAR23poqirbtwWLxB0/MHEhMyU6u0rulChi26kq/BNyPseTJInasWdHajtHInR6IFS2TK7OwCVLRpFgXU4zDe19UbxHH0DTpW9ahDiMLyB3zNkluyZopgc/kK0dd2V+LDly+DAX8Dwtr6nFpGlKJRvkFMJo97GBMsRBTNZirxKpc+rSAr4t1F8MIrPNCKeNNKms+ZD/+XMfp7f4la/xHV4XMt1kYDD78s+UEsDBBQAAAAIAFNPn12l4RtYHwEAAGAEAAATAAAAW0NvbnRlbnRfVHlwZXNdLnhtbMVUy07DMBD8lcjXKnbpgQNqeqFcoQd+wCSbxopf8m5L+vdsEloJVFqqIHGJFe/szHjH8vL1EAGzzlmPhWiI4oNSWDbgNMoQwXOlDslp4t+0VVGXrd6CWszn96oMnsBTTj2HWC3XUOudpeyp4200wRcigUWRPY7AXqsQOkZrSk1cV3tffVPJPxUkdw4YbEzEGQNEps5KDKUfFY6NL3tIyVSQbXSiZ+0YpjqrkA4WUF7mOOMy1LUpoQrlznGLxJhAV9gAkLNyJJ1dkSYeMozfu8kGBpqLigzdpBCRU0twu94xlr47j0wEicyVQ54kmXvyCaFPvILqt+I84feQ2iETVMMyfcxfcz7x32pk8Z9G3kJo//rC96t02viTATU8LKsPUEsBAhQDFAAAAAgAU0+fXUbHTUiVAAAAzQAAABAAAAAAAAAAAAAAAIABAAAAAGRvY1Byb3BzL2FwcC54bWxQSwECFAMUAAAACABTT59dBj1vTM8AAAB+AQAAEQAAAAAAAAAAAAAAgAHDAAAAZG9jUHJvcHMvY29yZS54bWxQSwECFAMUAAAACABTT59dmVycIxAGAACcJwAAEwAAAAAAAAAAAAAAgAHBAQAAeGwvdGhlbWUvdGhlbWUxLnhtbFBLAQIUAxQAAAAIAFNPn1283txutAIAAIoKAAAYAAAAAAAAAAAAAACAgQIIAAB4bC93b3Jrc2hlZXRzL3NoZWV0MS54bWxQSwECFAMUAAAACABTT59dUR3HQEcBAAAxAgAAGAAAAAAAAAAAAAAAgIHsCgAAeGwvd29ya3NoZWV0cy9zaGVldDIueG1sUEsBAhQDFAAAAAgAU0+fXdIF8UZSAgAARwoAAA0AAAAAAAAAAAAAAIABaQwAAHhsL3N0eWxlcy54bWxQSwECFAMUAAAACABTT59dt0frisAAAAAWAgAACwAAAAAAAAAAAAAAgAHmDgAAX3JlbHMvLnJlbHNQSwECFAMUAAAACABTT59d1RuGDUIBAABnAgAADwAAAAAAAAAAAAAAgAHPDwAAeGwvd29ya2Jvb2sueG1sUEsBAhQDFAAAAAgAU0+fXateci60AAAAjQIAABoAAAAAAAAAAAAAAIABPhEAAHhsL19yZWxzL3dvcmtib29rLnhtbC5yZWxzUEsBAhQDFAAAAAgAU0+fXaXhG1gfAQAAYAQAABMAAAAAAAAAAAAAAIABKhIAAFtDb250ZW50X1R5cGVzXS54bWxQSwUGAAAAAAoACgCEAgAAehMAAAAA
outcomes: [7ed57b, 83b328, 35d7ed, 5eee8b, 62cafd, 62cafd, b529e7, 4c1939, 1e7130, 62cafd, b529e7, 4c1939,
  1e7130, 62cafd, 827b20, 87bf44, 3d0a62, 783661, 783661, 1e52ca, 47c7bd, 469ba5, 2a7592, 989dbb,
  dbbc61, ef8a78, bbf803]
