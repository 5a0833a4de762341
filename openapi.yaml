# Generated: scorepad openapi > openapi.yaml
openapi: 3.1.0
info:
  description: 'Score pads and tournaments for Grinch Grow Your Heart, Grinch Dice and Grove.


    A key travels as `Authorization: Bearer KEY`; each operation''s `x-roles` lists the kinds that may

    call it. Every error is `application/problem+json` with a stable `code`. Unknown fields are

    refused in requests, and later releases may add fields to answers.

    '
  license:
    name: MIT
    identifier: MIT
  title: Scorepad
  version: 1.0.0
servers:
- url: .
tags:
- name: games
  description: The games, their definitions, and scoring that stores nothing.
- name: cards
  description: The Grove cards that a table knows.
- name: library
  description: Grove's card library, and the cards that wait to enter it.
- name: lone_matches
  description: Matches outside any tournament.
- name: matches
  description: One game at one table, alone or in a tournament.
- name: tournaments
  description: 'An event: its rounds, its scoring and its state.'
- name: players
  description: A tournament's roster.
- name: phones
  description: Players sign up, report results and confirm them with their own keys.
- name: rosters
  description: Lists of players, as people save them.
- name: seating
  description: Who sits where.
- name: splits
  description: Table sizes and byes for rounds that are still being planned.
- name: rounds
  description: A round is planned, seated (a draft), playing, then finished.
- name: open-play
  description: In an open round, people sit down to any game as tables come free.
- name: tables
  description: A table keeps its number and its key all day.
- name: standings
  description: Standings follow from finished matches; they are never typed in.
- name: hall
  description: What phones and projectors poll. Every key gets the public's answer.
- name: announcements
  description: Shown on projectors, phones and tablets until taken down.
- name: activity
  description: What has happened in a tournament, for other programs to follow.
- name: webhooks
  description: The activity, posted to other programs as Standard Webhooks.
- name: adjustments
  description: Penalties and bonuses, added to a player's points.
- name: printables
  description: PDFs. The header Scorepad-Missing-Characters lists any characters that no font has, and
    Scorepad-Needs-Viewer-Font is set if Chinese, Japanese or Korean is left to the viewer.
- name: exports
  description: Standings and results for spreadsheets.
- name: people
  description: A person is the same human across events and home matches.
- name: ratings
  description: Who is rated highest, and who has won most.
- name: seasons
  description: A season adds up people's places over many events.
- name: season-files
  description: Past nights in; a season's table and sites out.
- name: teams
  description: Houses, clubs or families, ranked by their members' points.
- name: championships
  description: Seedings and brackets.
- name: certificates
  description: One design holds for all of a tournament's certificates.
- name: backups
  description: Backups of the whole server, and tournaments as files.
- name: keys
  description: Nobody needs an account. Replacing a key revokes the old one.
- name: addresses
  description: Where tablets reach the server.
- name: qr
  description: QR codes for links to this server.
- name: progress
  description: How far a long request has got.
- name: health
  description: For monitors and load balancers.
paths:
  /api/v1/games:
    get:
      summary: 'List the games: the built-in ones, the definitions that ship, then this server''s own'
      tags:
      - games
      operationId: list_games
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Games'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    post:
      summary: Add a game from its definition
      description: 'Each fault in a formula comes with its `word`, the word''s `offset`, and for an unknown
        name a

        `suggestion`. An id that is in use is 409 `game_exists`.'
      tags:
      - games
      operationId: add_game
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Definition'
            example:
              id: rummy
              title: Rummy
              seats:
              - 2
              - 6
              rounds: null
              inputs:
              - id: melds
                label: Melds
                min: 0
              - id: left
                label: In hand
              rows:
              - id: hand
                label: Hand
                points: melds - left
              ends_when: total >= 500
  /api/v1/games/check:
    post:
      summary: The game that a definition would give, or its faults, storing nothing
      description: Whether its id is free is not checked.
      tags:
      - games
      operationId: check_definition
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckedDefinition'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DraftDefinition'
            example:
              id: rummy
              title: Rummy
              seats:
              - 2
              - 6
              rounds: null
              inputs:
              - id: melds
                label: Melds
                min: 0
              - id: left
                label: In hand
              rows:
              - id: hand
                label: Hand
                points: melds - left
              ends_when: total >= 500
  /api/v1/games/{game}:
    get:
      summary: A game's seats, options, rows and rules
      tags:
      - games
      operationId: read_game
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: version
        description: A defined game's version, by number or by digest. The latest if left out.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: game
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/games/{game}/definition:
    get:
      summary: A definition as it was sent, with its `version`. It can be posted to another server
      tags:
      - games
      operationId: read_definition
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Definition'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: version
        description: A defined game's version, by number or by digest. The latest if left out.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: game
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    put:
      summary: Store a new version of a game
      description: 'An organiser may only if their tournament''s key added it. Matches that have begun
        keep their

        versions. The ETag is the version''s digest.'
      tags:
      - games
      operationId: revise_game
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfMatch'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Definition'
            example:
              id: rummy
              title: Rummy
              seats:
              - 2
              - 6
              rounds: null
              inputs:
              - id: melds
                label: Melds
                min: 0
              - id: left
                label: In hand
              rows:
              - id: hand
                label: Hand
                points: melds - left
              ends_when: total >= 500
  /api/v1/games/{game}/score:
    post:
      summary: Validate and score a set of entries
      tags:
      - games
      operationId: score
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnySheet'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            example:
              seats: 2
              entries:
              - kind: total
                seat: 1
                points: 57
    parameters:
    - in: path
      name: game
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/games/grow-your-heart/rows:
    post:
      summary: What a hand scores in each of the seven rows
      tags:
      - games
      operationId: score_hand
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rows'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RowsRequest'
            example:
              cards:
              - W2
              - N3+5P
              - O4
              - P5
              - P5+10W
  /api/v1/games/grinch-dice/odds:
    get:
      summary: What a turn of Grinch Dice is worth, and when to bank
      tags:
      - games
      operationId: read_odds
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: six_one
        description: Whether it busts, as a seven, or banks, as a single 1.
        schema:
          type: string
          default: bust
          enum:
          - bust
          - bank
          title: A 6 and a 1
        required: false
      - $ref: '#/components/parameters/Lang'
  /api/v1/games/grove/cards:
    get:
      summary: The cards and Leaders that can be entered by name
      tags:
      - cards
      operationId: list_known_cards
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KnownCards'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: match
        description: Add the cards typed in this match's event.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
  /api/v1/games/grove/effects:
    post:
      summary: Read an effect back in plain words
      description: One with several fair readings is 422 `unreadable_effect`, with `readings` to choose
        from.
      tags:
      - cards
      operationId: explain
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EffectReading'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Effect'
            example:
              effect: +10 for each Beast in other Parties
  /api/v1/games/grove/library:
    get:
      summary: The library, and the cards typed at tables that wait to be accepted
      tags:
      - library
      operationId: read_library
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Library'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
  /api/v1/games/grove/library.csv:
    get:
      summary: The library as CSV
      tags:
      - library
      operationId: export_library_csv
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '200':
          description: OK.
          content:
            text/csv:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: locale
        description: 'continental: semicolons and decimal commas. If left out: by the language.'
        schema:
          type: string
          default: null
          enum:
          - en
          - continental
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
  /api/v1/games/grove/library.xlsx:
    get:
      summary: The library as a workbook
      tags:
      - library
      operationId: export_library_xlsx
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
  /api/v1/games/grove/library/import:
    post:
      summary: Add the cards in a CSV, TSV, xlsx, xls or ods file
      description: Nothing is deleted, and no match changes. A refusal adds no card.
      tags:
      - library
      operationId: import_cards
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardImport'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: by_hand
        description: Keep an effect that cannot be read; tables will work out its points.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: dry_run
        description: Preview only.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: replace
        description: Where file and library differ, the file is right.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: encoding
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
  /api/v1/games/grove/library/cards:
    post:
      summary: Add a card or Leader to the library
      description: An equal one merges with it. A namesake that differs is 409 `card_exists`.
      tags:
      - library
      operationId: add_card
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibraryCard'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: by_hand
        description: Keep an effect that cannot be read; tables will work out its points.
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PrintedCard'
            example:
              name: Stormfury Greatsword
              base: 25
              alignment: good
              type: weapon
              effect: +25 for each Good Hero in your Party; -5 for each Beast in other Parties
  /api/v1/games/grove/library/cards/{card}:
    put:
      summary: Correct a card in the library, or one that waits
      description: An organiser corrects only what was typed in their event. No match changes until it
        is rescored.
      tags:
      - library
      operationId: correct_card
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibraryCard'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: by_hand
        description: Keep an effect that cannot be read; tables will work out its points.
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PrintedCard'
            example:
              name: Stormfury Greatsword
              base: 25
              alignment: good
              type: weapon
              effect: +25 for each Good Hero in your Party; -5 for each Beast in other Parties
    parameters:
    - in: path
      name: card
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    delete:
      summary: Delete a card from the library, or discard one that waits
      description: An organiser discards only what was typed in their event. Matches keep the cards they
        hold.
      tags:
      - library
      operationId: delete_card
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/games/grove/library/cards/{card}/accept:
    post:
      summary: Accept a typed card into the library, and discard its rivals
      description: 'If the library has a namesake, the home or admin key replaces it. An organiser''s
        choice then

        holds in their own event alone, and is answered with `in_library: false`.'
      tags:
      - library
      operationId: accept_card
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibraryCard'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: undisputed
        description: Refuse with 409 `card_disputed` if another version would be lost.
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: card
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/games/grove/library/cards/{card}/matches:
    get:
      summary: This key's matches that hold another version of a card, and how they would score with it
      tags:
      - library
      operationId: list_outdated_matches
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rescorings'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: card
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/games/grove/library/cards/{card}/rescore:
    post:
      summary: Put a card into these matches as it is now, with a recorded change in each
      description: A match that cannot be rescored is listed in `refused`, and does not stop the others.
      tags:
      - library
      operationId: rescore_matches
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rescore'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchesToRescore'
            example:
              matches:
              - 5f0c1d2e3a4b5c6d7e8f9a0b
    parameters:
    - in: path
      name: card
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/matches:
    post:
      summary: Start a lone match
      tags:
      - lone_matches
      operationId: start_match
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartedMatch'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
            example:
              game: grinch-dice
              players:
              - Ana
              - Ben
    get:
      summary: List or search lone matches, newest first
      tags:
      - lone_matches
      operationId: list_lone_matches
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LoneMatches'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: cursor
        description: An answer's `next`.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: q
        description: Words of the players' names, the `title` option or the notes.
        schema:
          type: string
          default: ''
          maxLength: 100
        required: false
      - in: query
        name: game
        description: An id from `GET /games`.
        schema:
          type: string
          examples:
          - grow-your-heart
          - grinch-dice
          - grove
          - points
        required: false
      - in: query
        name: since
        description: Played at this time or later. A date alone is its midnight in UTC.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: before
        description: Played before this time. A date alone is its midnight in UTC.
        schema:
          type: string
          format: date-time
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
  /api/v1/matches/{match}:
    delete:
      summary: Delete a lone match with its history, its key and the cards typed in it, for good
      description: 'It takes the home key or the admin''s. From then on the match is 404 `match_deleted`,
        and so is

        a repeat of the request that started it. A tournament''s match is 409 `tournament_match`.'
      tags:
      - lone_matches
      operationId: delete_match
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: match
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    get:
      summary: A match, with the entries that stand and its sheet
      description: A lone match needs its own key, the home key or the admin's.
      tags:
      - matches
      operationId: read_match
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    patch:
      summary: Mark a result as checked, give a table extra time, or describe a lone match
      description: '`checked` is for the organiser and scorers who can do `results`, and confirms the
        result.

        `extra_seconds` is for the organiser and those who can do `time`. `people`, `played_at` and

        `notes` are for a lone match, and `people` takes the home key or the admin''s.'
      tags:
      - matches
      operationId: mark_match
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      - scorer
      - home
      - match
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedMatch'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Marks'
  /api/v1/match-epochs:
    get:
      summary: The epoch of every lone match, by id, and the ids of those that were deleted
      description: A match in neither is one that a restored backup lacks, which its tablet starts again.
      tags:
      - lone_matches
      operationId: read_match_epochs
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchEpochs'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
  /api/v1/matches/{match}/recap:
    get:
      summary: 'The story of a finished match: the race, and each seat''s highlights'
      description: 'It is for whoever may read the match, and is 409 `match_open` until that is finished.
        What the

        entries do not tell is null.'
      tags:
      - matches
      operationId: read_recap
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recap'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: match
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/matches/{match}/changes:
    post:
      summary: Add and remove entries, set options, or reorder the seats
      description: 'It applies whole or not at all, and is answered once it is durable. A retry answers
        200 and

        does nothing; its `sheet` is null only if the key may no longer see the scores. `options` are

        merged over the match''s. An organiser''s correction of a finished result carries its `impact`.

        A change to the entries or the result takes `checked` off, and the table stays locked. In Grinch

        Dice, turns missed through a removed forfeit or a change of seats are added, with 0 points.'
      tags:
      - matches
      operationId: change_match
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedMatch'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChange'
            example:
              add:
              - id: a1
                kind: turn
                round: 1
                seat: 1
                rolls:
                - - 5
                - - 6
    parameters:
    - in: path
      name: match
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    get:
      summary: 'Every change, oldest first: when, by whom and why'
      description: '`by` and `reason` are null for the public.'
      tags:
      - matches
      operationId: read_history
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/History'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
  /api/v1/matches/{match}/changes/{change}/impact:
    get:
      summary: Whose rank a change moved, and whether the next cut would have differed
      tags:
      - matches
      operationId: read_change_impact
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Impact'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: match
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: change
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/matches:
    get:
      summary: A tournament's matches that have changed since a cursor, in pages
      description: While `more` is true, ask again at once with the new `cursor`. Withdrawn matches are
        included.
      tags:
      - matches
      operationId: list_changed_matches
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: since
        description: An answer's `cursor`.
        schema:
          type: string
          default: ''
        required: false
      - in: query
        name: round
        schema:
          type: integer
          minimum: 1
          maximum: 50
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 500
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments:
    post:
      summary: Create a tournament
      tags:
      - tournaments
      operationId: create_tournament
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedTournament'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              name: Winter Cup
              rounds:
              - game: grow-your-heart
              - game: grove
    get:
      summary: List the tournaments, newest first
      tags:
      - tournaments
      operationId: list_tournaments
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournaments'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/tournaments/{tournament}:
    get:
      summary: A tournament
      description: Only its organiser sees the seed, and which rounds have a draft.
      tags:
      - tournaments
      operationId: read_tournament
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    patch:
      summary: Change, close or reopen a tournament
      description: A field that is sent replaces the old value.
      tags:
      - tournaments
      operationId: update_tournament
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          headers:
            ETag:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfMatch'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentEdits'
            example:
              standings_hidden: true
    delete:
      summary: Delete a tournament with its players, matches and keys, for good
      tags:
      - tournaments
      operationId: delete_tournament
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
  /api/v1/tournaments/{tournament}/log:
    get:
      summary: The organiser's decisions, oldest first
      tags:
      - tournaments
      operationId: read_log
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogLines'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/players:
    get:
      summary: List the players by number
      description: Only the organiser sees `external_id`, `group`, `fixed_table`, `seeding` and `person`.
      tags:
      - players
      operationId: list_players
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Players'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    post:
      summary: Enter players
      tags:
      - players
      operationId: add_players
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Players'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayers'
            example:
              players:
              - name: Ana
              - name: Ben
                division: Junior
  /api/v1/tournaments/{tournament}/players/{player}:
    patch:
      summary: Rename, link, check in, drop, reinstate or disqualify a player
      description: 'A scorer who can do `check_in` may send only `checked_in`. A player''s own key may
        send only

        `"active": false`, with a `reason`. Making a waiting player active gives them a place.'
      tags:
      - players
      operationId: update_player
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerEdits'
            example:
              active: false
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: player
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    delete:
      summary: Remove a player who has not been in any round
      tags:
      - players
      operationId: remove_player
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/tournaments/{tournament}/sign-ups:
    post:
      summary: Sign up for a tournament that has `sign_up` set
      description: 'Past the last place, or until the organiser approves, the player waits. It is 409

        `sign_up_closed` or `waiting_list_full`, and 429 `too_many_sign_ups` during a rush. Send a

        random Idempotency-Key: whoever repeats it is given the same player and key.'
      tags:
      - phones
      operationId: sign_up
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUp'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSignUp'
            example:
              name: Ana
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/players/{player}/key:
    post:
      summary: A player's key, which is made if they have none
      description: Replace or revoke it by its `id`, as any other key.
      tags:
      - phones
      operationId: give_player_key
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: player
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/players/{player}/seat:
    get:
      summary: A player's match in the latest started round, or why they have none
      tags:
      - phones
      operationId: read_seat
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatNow'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: player
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/matches/{match}/confirmations:
    post:
      summary: Agree with a result, or put it before the desk as disputed
      description: 'An old `revision` is 409 `stale_change`. It is confirmed once a player other than
        the one who

        made its last change agrees, or two if a table''s key made it, and nobody disputes it.'
      tags:
      - phones
      operationId: confirm_result
      security:
      - key: []
      x-roles:
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedMatch'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Confirmation'
            example:
              revision: 1
              agree: true
    parameters:
    - in: path
      name: match
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/roster:
    post:
      summary: 'Add the players in a file: pasted lines, CSV, TSV, xlsx, xls or ods'
      description: 'Whatever the query does not say is worked out, and the answer says how the file was
        read.

        `Accept-Language` says which code pages to consider for text that is not Unicode.

        Players who are there already are skipped, and so are those who have cancelled, are waiting

        or are not coming. A refusal adds nobody.'
      tags:
      - rosters
      operationId: import_roster
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roster'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: name_column
        description: From 0; -1 leaves it out.
        schema:
          type: integer
          minimum: -1
          maximum: 16383
        required: false
      - in: query
        name: first_name_column
        description: From 0; -1 leaves it out.
        schema:
          type: integer
          minimum: -1
          maximum: 16383
        required: false
      - in: query
        name: middle_name_column
        description: From 0; -1 leaves it out.
        schema:
          type: integer
          minimum: -1
          maximum: 16383
        required: false
      - in: query
        name: last_name_column
        description: From 0; -1 leaves it out.
        schema:
          type: integer
          minimum: -1
          maximum: 16383
        required: false
      - in: query
        name: external_id_column
        description: From 0; -1 leaves it out.
        schema:
          type: integer
          minimum: -1
          maximum: 16383
        required: false
      - in: query
        name: group_column
        description: From 0; -1 leaves it out.
        schema:
          type: integer
          minimum: -1
          maximum: 16383
        required: false
      - in: query
        name: division_column
        description: From 0; -1 leaves it out.
        schema:
          type: integer
          minimum: -1
          maximum: 16383
        required: false
      - in: query
        name: fixed_table_column
        description: From 0; -1 leaves it out.
        schema:
          type: integer
          minimum: -1
          maximum: 16383
        required: false
      - in: query
        name: team_column
        description: From 0; -1 leaves it out.
        schema:
          type: integer
          minimum: -1
          maximum: 16383
        required: false
      - in: query
        name: seeding_column
        description: From 0; -1 leaves it out.
        schema:
          type: integer
          minimum: -1
          maximum: 16383
        required: false
      - in: query
        name: dry_run
        description: Preview only.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: encoding
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: separator
        description: Empty reads whole lines.
        schema:
          type: string
        required: false
      - in: query
        name: sheet
        schema:
          type: string
        required: false
      - in: query
        name: header_line
        description: '0: no headings.'
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        required: false
      - in: query
        name: take
        description: Lines to add though they would be skipped, such as `3,7`.
        schema:
          type: string
          pattern: ^(?:[0-9]{1,7}(?:,[0-9]{1,7})*)?$
        required: false
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/rounds/{number}/seating:
    post:
      summary: Compute a draft, or set one by hand
      description: 'A tie at a cut is 409 `tie_at_cut`, with the players in `tied` and the `places` left
        for them.

        A player seated by hand who missed the cut replaces a qualifier who is left out: one who is not

        in `through`, or else the lowest seed.'
      tags:
      - seating
      operationId: seat_round
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatingWishes'
            example: {}
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
  /api/v1/tournaments/{tournament}/rounds/{number}/split:
    get:
      summary: The table sizes and byes that today's roster would give
      tags:
      - seating
      operationId: read_split
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Split'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
  /api/v1/seatings:
    post:
      summary: Plan a whole rotation, storing nothing
      tags:
      - seating
      operationId: plan_rotation
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plan'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlanRequest'
            example:
              players: 16
              table_size: 4
              rounds: 5
              seed: 1
  /api/v1/splits:
    post:
      summary: How so many players would be split over tables in each of these rounds, storing nothing
      tags:
      - splits
      operationId: plan_splits
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Splits'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SplitsRequest'
            example:
              players: 21
              rounds:
              - game: grove
  /api/v1/tournaments/{tournament}/rounds/{number}:
    get:
      summary: A round's tables and byes
      description: Until it has started, only the organiser can read it.
      tags:
      - rounds
      operationId: read_round
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
  /api/v1/tournaments/{tournament}/rounds/{number}/start:
    post:
      summary: Publish the draft and open its matches
      description: Starting twice is harmless.
      tags:
      - rounds
      operationId: start_round
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Start'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
  /api/v1/tournaments/{tournament}/rounds/{number}/withdraw:
    post:
      summary: Take the latest started round back to its draft
      description: Its matches and their history are kept, and count for nothing.
      tags:
      - rounds
      operationId: withdraw_round
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
  /api/v1/tournaments/{tournament}/rounds/{number}/absentees:
    post:
      summary: Take players out of tables that have not begun
      description: 'The tables play at their new size. A player who is left alone gets a bye. In a cut
        round the

        next players move up, which may need a decision (409 `tie_at_cut`).'
      tags:
      - rounds
      operationId: remove_absentees
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Absentees'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
  /api/v1/tournaments/{tournament}/rounds/{number}/timer:
    put:
      summary: Set, start, pause or resume the round's timer
      tags:
      - rounds
      operationId: set_timer
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Timer'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TimerSetting'
            example:
              running: true
              seconds: 1800
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
    delete:
      summary: Take the round's timer away
      tags:
      - rounds
      operationId: clear_timer
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/tournaments/{tournament}/rounds/{number}/tables:
    post:
      summary: Seat some players at any game, at the lowest free table
      description: 'A table''s key starts the next match at its own table (409 `table_busy`), and cannot
        overrule

        the options that the round has set for that game. Whoever is in an unfinished match is 409

        `already_playing`, with their ids in `players`. The table''s earlier sitting is then locked.'
      tags:
      - open-play
      operationId: start_table
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      - table
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Party'
            example:
              game: grove
              players:
              - 5f0c2a9e41d7b3c8a6e1f902
              - a41b7c0d93e2f6581c3d7e04
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
  /api/v1/tournaments/{tournament}/rounds/{number}/matches/{match}:
    delete:
      summary: Take away a match that was started by mistake
      description: It is withdrawn, and its history is kept. A table's key can do so until the first entry.
      tags:
      - open-play
      operationId: remove_table
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      - table
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
    - in: path
      name: match
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/rounds/{number}/end:
    post:
      summary: End open play, so that no more tables start
      description: '409 `round_open` while results are missing. Ending twice is harmless. Closing the
        tournament

        ends it too, as does forcing the next round to start.'
      tags:
      - open-play
      operationId: end_open_play
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/End'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
    delete:
      summary: Let tables start again, if no later round has started
      tags:
      - open-play
      operationId: resume_open_play
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/tournaments/{tournament}/tables:
    get:
      summary: Each table's key and link
      tags:
      - tables
      operationId: list_tables
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableKeys'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: count
        description: Have at least this many, whatever the roster calls for.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 5000
        required: false
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/tables/{number}:
    get:
      summary: The match at this table in the latest started round
      description: Asking with the table's own key tells the desk that its tablet is in touch.
      tags:
      - tables
      operationId: read_table
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      - table
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableNow'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
  /api/v1/tournaments/{tournament}/standings:
    get:
      summary: The standings of every player
      description: An organiser's are always current; the public's may lag by a second.
      tags:
      - standings
      operationId: read_standings
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: division
        description: Rank only this division, among themselves.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: rounds
        description: Give each row its points by round.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: player
        description: Only this player's row.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - in: query
        name: offset
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 10000
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 10000
          minimum: 1
          maximum: 10000
        required: false
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/ranks:
    get:
      summary: Each player's rank after each round
      tags:
      - standings
      operationId: read_rank_history
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RankHistory'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/awards:
    get:
      summary: Awards for each game, such as the best hand, from the finished matches
      description: Players who tie share an award. They are hidden whenever the standings are.
      tags:
      - standings
      operationId: read_awards
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Awards'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: division
        description: Rank only this division, among themselves.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/hall:
    get:
      summary: How far the event has got, and where players sit in the latest started round
      description: The search ignores letter case and accents.
      tags:
      - hall
      operationId: search_hall
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Search'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: find
        description: Parts of a name, or a player's number.
        schema:
          type: string
          default: ''
          maxLength: 500
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 20
          minimum: 0
          maximum: 100
        required: false
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/hall/players/{player}:
    get:
      summary: One player's table, and their position between the ranks above and below
      description: '`position` is null until there is a result. While standings are hidden it is null
        too, and no

        seat has a total or a place; a cut''s seats are then listed from A to Z. Past

        `public_ranks` it is null as well; no seat then has a total, and only a winner has a place.'
      tags:
      - hall
      operationId: read_player_day
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerDay'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: history
        description: Give the earlier rounds too, and the rank after each.
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: player
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/announcements:
    get:
      summary: The announcements that are up, newest first
      description: The answers for the hall, a table and the standings carry them too.
      tags:
      - announcements
      operationId: list_announcements
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Announcements'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    post:
      summary: Announce something to every room, or to one
      tags:
      - announcements
      operationId: announce
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Announcement'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAnnouncement'
            example:
              text: Lunch is served. Round 3 starts at two.
  /api/v1/tournaments/{tournament}/announcements/{announcement}:
    delete:
      summary: Take an announcement down
      tags:
      - announcements
      operationId: take_down_announcement
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: announcement
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/activity:
    get:
      summary: What has happened since a cursor, oldest first
      description: 'Ask again with the answer''s `cursor`, at once if `more` is true, and nothing is skipped.
        After

        a restore, an earlier cursor starts from the beginning.'
      tags:
      - activity
      operationId: read_activity
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ActivityPage'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: since
        description: An answer's `cursor`.
        schema:
          type: string
          default: ''
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 1000
          minimum: 1
          maximum: 1000
        required: false
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/webhooks:
    get:
      summary: Each webhook with its last attempt, and without its secret
      description: An attempt's `outcome` is delivered, refused, redirected, gone, timed_out or unreachable.
      tags:
      - webhooks
      operationId: list_webhooks
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhooks'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    post:
      summary: Post the activity from now on to an address
      description: Only this answer holds the `secret`.
      tags:
      - webhooks
      operationId: add_webhook
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedWebhook'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
            example:
              url: http://127.0.0.1:9000/scorepad
              types:
              - match.finished
  /api/v1/tournaments/{tournament}/webhooks/{webhook}:
    patch:
      summary: Switch a webhook off or on
      description: Switching it on sends what has been waiting, without a pause.
      tags:
      - webhooks
      operationId: switch_webhook
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookEdits'
            example:
              active: true
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: webhook
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    delete:
      summary: Delete a webhook. What was waiting is not sent
      tags:
      - webhooks
      operationId: delete_webhook
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/tournaments/{tournament}/adjustments:
    get:
      summary: List the adjustments
      tags:
      - adjustments
      operationId: list_adjustments
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustments'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    post:
      summary: Add to a player's points, or take some away
      tags:
      - adjustments
      operationId: add_adjustment
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAdjustment'
  /api/v1/tournaments/{tournament}/adjustments/{adjustment}:
    delete:
      summary: Take an adjustment back
      tags:
      - adjustments
      operationId: remove_adjustment
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: adjustment
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/games/{game}/pad.pdf:
    get:
      summary: Blank pads
      tags:
      - printables
      operationId: print_blank_pads
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - in: query
        name: copies
        schema:
          type: integer
          default: 1
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: options
        description: House rules, as JSON.
        schema:
          type:
          - string
          - 'null'
          default: null
        required: false
      - in: query
        name: two_up
        description: Two to a page, so that a stack cut once is in table order.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: seats
        description: 4 if left out, or the nearest that can play.
        schema:
          type:
          - integer
          - 'null'
          default: null
          minimum: 1
          maximum: 16
        required: false
      - in: query
        name: signature_lines
        schema:
          type: boolean
          default: true
        required: false
      - in: query
        name: game_version
        description: A defined game's version, by number or by digest. The latest if left out.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: game
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/games/{game}/how-to-play.pdf:
    get:
      summary: A one-page card of the rules, for a game whose `how_to_play` is true
      tags:
      - printables
      operationId: print_how_to_play
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - in: query
        name: copies
        schema:
          type: integer
          default: 1
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: options
        description: House rules, as JSON.
        schema:
          type:
          - string
          - 'null'
          default: null
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: game
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/matches/{match}/pad.pdf:
    get:
      summary: A match's pad as it stands
      tags:
      - printables
      operationId: print_match
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: match
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/rounds/{number}/pads.pdf:
    get:
      summary: A named pad for each table, with the table's QR code
      tags:
      - printables
      operationId: print_round_pads
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: room
        description: Only the tables of this room.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - in: query
        name: two_up
        description: Two to a page, so that a stack cut once is in table order.
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
  /api/v1/tournaments/{tournament}/rounds/{number}/seating.pdf:
    get:
      summary: Who sits where, by table and from A to Z
      tags:
      - printables
      operationId: print_seating
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: room
        description: Only the tables of this room.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - in: query
        name: order
        schema:
          type: string
          default: both
          enum:
          - both
          - table
          - name
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: number
      required: true
      schema:
        type: integer
        maximum: 999999
        minimum: 1
  /api/v1/tournaments/{tournament}/tents.pdf:
    get:
      summary: A folding sign for each table, with its QR code
      tags:
      - printables
      operationId: print_tents
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: room
        description: Only the tables of this room.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: count
        description: Have at least this many, whatever the roster calls for.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 5000
        required: false
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/check-in.pdf:
    get:
      summary: A list to tick players off on
      tags:
      - printables
      operationId: print_check_in
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/player-cards.pdf:
    get:
      summary: A card for each active player, with their tables so far
      description: It has their key's QR code, if they have a key. With `sign_up` or `confirm_results`,
        all do.
      tags:
      - printables
      operationId: print_player_cards
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/standings.pdf:
    get:
      summary: The standings, marked as provisional until the tournament is closed
      tags:
      - printables
      operationId: print_standings
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: division
        description: Rank only this division, among themselves.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/results.pdf:
    get:
      summary: A book of every match
      tags:
      - printables
      operationId: print_results
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/certificates.pdf:
    get:
      summary: 'Certificates: for the top places, the winning team, awards, or taking part'
      description: Those for taking part are from A to Z, and have no rank or figure on them.
      tags:
      - printables
      operationId: print_certificates
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: division
        description: Rank only this division, among themselves.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - in: query
        name: kind
        schema:
          type: string
          default: places
          enum:
          - places
          - team
          - awards
          - taking_part
        required: false
      - in: query
        name: places
        schema:
          type: integer
          default: 3
          minimum: 1
          maximum: 100
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/awards.pdf:
    get:
      summary: A certificate for each award, such as the best hand
      tags:
      - printables
      operationId: print_awards
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: division
        description: Rank only this division, among themselves.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/unprintable:
    get:
      summary: The names that hold a character that no font has
      tags:
      - printables
      operationId: list_unprintable
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UnprintableNames'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/standings.csv:
    get:
      summary: The standings as CSV
      tags:
      - exports
      operationId: export_standings_csv
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            text/csv:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: division
        description: Rank only this division, among themselves.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: locale
        description: 'continental: semicolons and decimal commas. If left out: by the language.'
        schema:
          type: string
          default: null
          enum:
          - en
          - continental
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/standings.xlsx:
    get:
      summary: The standings as a workbook
      tags:
      - exports
      operationId: export_standings_xlsx
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: division
        description: Rank only this division, among themselves.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/results.csv:
    get:
      summary: Every seat of every match, as CSV
      tags:
      - exports
      operationId: export_results_csv
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            text/csv:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: locale
        description: 'continental: semicolons and decimal commas. If left out: by the language.'
        schema:
          type: string
          default: null
          enum:
          - en
          - continental
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/results.xlsx:
    get:
      summary: Every seat of every match, as a workbook
      tags:
      - exports
      operationId: export_results_xlsx
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/people:
    post:
      summary: Add a person
      description: A name that is on the list already makes a second person.
      tags:
      - people
      operationId: add_person
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Person'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPerson'
            example:
              name: Ana
    get:
      summary: List or search people by name, in pages
      description: An organiser sees only the people of a season that the event belongs to.
      tags:
      - people
      operationId: list_people
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PeoplePage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: q
        description: Words of the name.
        schema:
          type: string
          default: ''
          maxLength: 100
        required: false
      - in: query
        name: cursor
        description: An answer's `next`.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 10000
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 10000
        required: false
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
  /api/v1/people/{person}:
    patch:
      summary: Rename a person, or change their colour
      tags:
      - people
      operationId: update_person
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Person'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PersonEdits'
            example:
              name: Anna
    parameters:
    - in: path
      name: person
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    get:
      summary: A person's record, overall and by game
      description: 'Matches under different titles are different games. A merged person''s id gives the
        record of

        the one who stayed. An event is left out while its standings are hidden.'
      tags:
      - people
      operationId: read_person
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonRecord'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    delete:
      summary: Replace a person's name with "Deleted player N" wherever it is stored, for good
      description: 'Results and ratings stay. `backups` is how many may still hold the name, until

        `DELETE /backups/people/{person}` takes it out of them.'
      tags:
      - people
      operationId: delete_person
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeletedPerson'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/people/{person}/matches:
    get:
      summary: A person's finished matches, newest first, in pages
      tags:
      - people
      operationId: list_past_matches
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PastMatches'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: game
        description: 'An id from `GET /games`. Left out: all games.'
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - in: query
        name: title
        description: 'With `game`: only the matches of this title, or if empty, of none.'
        schema:
          type: string
          maxLength: 100
        required: false
      - in: query
        name: cursor
        description: An answer's `next`.
        schema:
          type: integer
          minimum: 1
          maximum: 4611686018427387904
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 200
        required: false
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: person
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    post:
      summary: Link a person to the player of their name in each of these lone matches
      description: The answer lists those that were linked. `PATCH /matches/{match}` links a player of
        any name.
      tags:
      - people
      operationId: link_matches_under_name
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NamedMatches'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchIds'
            example:
              matches: []
  /api/v1/people/{person}/namesakes:
    get:
      summary: The lone matches in which a player has this person's name, and is linked to nobody
      tags:
      - people
      operationId: list_matches_under_name
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NamedMatches'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: person
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/people/{person}/merge:
    post:
      summary: Move all of a person's history to another, who is the answer
      description: It is 409 `sat_together` if both sat in one match.
      tags:
      - people
      operationId: merge_person
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Person'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Merge'
    parameters:
    - in: path
      name: person
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    delete:
      summary: Bring a merged person back, with the history that they had
      tags:
      - people
      operationId: undo_merge
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Person'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/ratings:
    get:
      summary: Everybody who has a rated match, best first by mu - 3 * sigma
      description: While ratings are turned off, `enabled` is false and there are no rows.
      tags:
      - ratings
      operationId: read_ratings
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ratings'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: game
        description: 'An id from `GET /games`. Left out: all games.'
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - in: query
        name: title
        description: 'With `game`: only the matches of this title, or if empty, of none.'
        schema:
          type: string
          maxLength: 100
        required: false
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
  /api/v1/wins:
    get:
      summary: Everybody who has played, by their wins
      tags:
      - ratings
      operationId: read_wins
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wins'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: game
        description: 'An id from `GET /games`. Left out: all games.'
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - in: query
        name: title
        description: 'With `game`: only the matches of this title, or if empty, of none.'
        schema:
          type: string
          maxLength: 100
        required: false
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
  /api/v1/club:
    get:
      summary: Whether ratings are kept
      tags:
      - ratings
      operationId: read_club
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubSettings'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    patch:
      summary: Turn ratings off or on
      description: 'Nothing is lost: once they are on again, they cover every match.'
      tags:
      - ratings
      operationId: update_club
      security:
      - key: []
      x-roles:
      - admin
      - home
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubSettings'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubEdits'
            example:
              ratings: false
  /api/v1/seasons:
    post:
      summary: Create a season
      tags:
      - seasons
      operationId: create_season
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonSetUp'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeason'
            example:
              name: Thursdays 2026
              points:
              - 10
              - 6
              - 4
              - 3
              - 2
              - 1
              best_of: 8
    get:
      summary: List the seasons, newest first
      tags:
      - seasons
      operationId: list_seasons
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seasons'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/seasons/{season}:
    get:
      summary: A season's rules, and all of its events
      description: An event's `guests` are its players who are not yet people, and so earn nothing in
        the season.
      tags:
      - seasons
      operationId: read_season
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonSetUp'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: season
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    patch:
      summary: Change a season's name or rules
      tags:
      - seasons
      operationId: update_season
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonSetUp'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonEdits'
            example:
              best_of: 10
    delete:
      summary: Delete a season, with the nights that were kept elsewhere
      description: Its tournaments and its people stay.
      tags:
      - seasons
      operationId: delete_season
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/seasons/{season}/events:
    post:
      summary: Add a tournament, or the results of a night that was kept elsewhere
      description: 'A tournament counts once it is closed, and not while its standings are hidden. Adding
        it twice

        is harmless.'
      tags:
      - seasons
      operationId: add_season_event
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Night'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewNight'
            example:
              tournament: 5f0c2a9e41d7b3c8a6e1f902
    parameters:
    - in: path
      name: season
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/seasons/{season}/events/{night}:
    patch:
      summary: Correct a night that was kept elsewhere
      tags:
      - seasons
      operationId: update_season_event
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Night'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightEdits'
            example:
              name: Week 2
    parameters:
    - in: path
      name: season
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: night
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    delete:
      summary: Take an event out of a season
      description: A tournament itself stays.
      tags:
      - seasons
      operationId: remove_season_event
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/seasons/{season}/standings:
    get:
      summary: A season's table, with the events that count and its people's rating charts
      tags:
      - seasons
      operationId: read_season_standings
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: season
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/seasons:
    get:
      summary: The seasons that a tournament belongs to
      tags:
      - seasons
      operationId: list_event_seasons
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seasons'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/people:
    post:
      summary: Link many players to people in one step, adding new people as asked
      description: A player who is linked already stays so, which makes a retry harmless.
      tags:
      - seasons
      operationId: link_guests
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Links'
            example:
              links:
              - player: 5f0c2a9e41d7b3c8a6e1f902
                person: null
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/copy:
    post:
      summary: Start a new event with this one's set-up, people and seasons
      tags:
      - seasons
      operationId: copy_tournament
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedTournament'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CopyWishes'
            example:
              date: '2026-01-15'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/seasons/{season}/import:
    post:
      summary: 'Add the nights in a spreadsheet: pasted cells, CSV, TSV, xlsx, xls or ods'
      description: 'A line for each score (date, game, table, player, score) makes each night a closed
        tournament.

        A line for each person and a column for each night gives places or points. A name is the one

        person of that name, or else a new person. Importing twice doubles nothing.


        What could be read two ways is 422 `ambiguous_date`, `ambiguous_number` or `ambiguous_cells`,

        with the `parameter` and `choices` that settle it, or `ambiguous_person`, with the `names`.

        A refusal adds nothing.'
      tags:
      - season-files
      operationId: import_season
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonImport'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: dry_run
        description: Preview only.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: replace
        description: Replace the nights that were imported with other results.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: dates
        schema:
          type:
          - string
          - 'null'
          default: null
          enum:
          - day-first
          - month-first
          - null
        required: false
      - in: query
        name: decimal
        schema:
          type:
          - string
          - 'null'
          default: null
          enum:
          - point
          - comma
          - null
        required: false
      - in: query
        name: cells
        description: Under each night.
        schema:
          type:
          - string
          - 'null'
          default: null
          enum:
          - places
          - points
          - null
        required: false
      - in: query
        name: lowest_wins
        description: 'Titles of games, as JSON: ["Hearts"].'
        schema:
          type: string
        required: false
      - in: query
        name: people
        description: 'Who names are, as JSON: {"Ana": "ID", "Ben": "new"}.'
        schema:
          type: string
        required: false
      - in: query
        name: encoding
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: sheet
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
    parameters:
    - in: path
      name: season
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/seasons/{season}/standings.pdf:
    get:
      summary: A season's table, nights and rating charts
      tags:
      - season-files
      operationId: print_season
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: season
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/seasons/{season}/standings.csv:
    get:
      summary: A season's table as CSV
      tags:
      - season-files
      operationId: export_season_csv
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            text/csv:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: locale
        description: 'continental: semicolons and decimal commas. If left out: by the language.'
        schema:
          type: string
          default: null
          enum:
          - en
          - continental
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: season
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/seasons/{season}/standings.xlsx:
    get:
      summary: A season's table as a workbook
      tags:
      - season-files
      operationId: export_season_xlsx
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: season
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/seasons/{season}/site.zip:
    get:
      summary: A season's public side as plain HTML, to put on any web space
      tags:
      - season-files
      operationId: export_season_site
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/zip:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: season
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/site.zip:
    get:
      summary: A tournament's standings and results as plain HTML, to put on any web space
      description: While the standings are hidden, even the organiser's copy has no score or place.
      tags:
      - season-files
      operationId: export_event_site
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/zip:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/team-standings:
    get:
      summary: The teams' standings, by `scoring.teams`
      description: '`members` counts them, and `players` lists them. A disqualified player adds nothing.
        They are

        hidden whenever the standings are, and `rank` and `points` are null past `public_ranks`.'
      tags:
      - teams
      operationId: read_team_standings
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamStandings'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/team-standings.pdf:
    get:
      summary: The teams' standings, and who is in each
      tags:
      - teams
      operationId: print_team_standings
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/team-standings.csv:
    get:
      summary: The teams' standings as CSV
      tags:
      - teams
      operationId: export_teams_csv
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            text/csv:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: locale
        description: 'continental: semicolons and decimal commas. If left out: by the language.'
        schema:
          type: string
          default: null
          enum:
          - en
          - continental
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/team-standings.xlsx:
    get:
      summary: The teams' standings as a workbook
      tags:
      - teams
      operationId: export_teams_xlsx
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/seedings:
    post:
      summary: Take every player's `seeding` from the ratings, or from a season
      description: 'It goes by each player''s `person`, and leaves the others unseeded. It takes the admin''s
        key,

        since an organiser''s does not reach the club''s records.'
      tags:
      - championships
      operationId: seed_players
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Players'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeedingSource'
            example: {}
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/bracket:
    get:
      summary: The cut rounds, with the paths between their tables
      description: 'A round that has not started shows only those who are sure of their seat. It tells
        how far each

        player got, so it is hidden with the standings, and by `public_ranks`.'
      tags:
      - championships
      operationId: read_bracket
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Brackets'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged since the ETag that was sent.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: lines
        description: Cut it into parts that are so many lines tall.
        schema:
          type: integer
          minimum: 10
          maximum: 100
        required: false
      - $ref: '#/components/parameters/IfNoneMatch'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/bracket.pdf:
    get:
      summary: The bracket, over several pages if it is large
      tags:
      - championships
      operationId: print_bracket
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/certificate-design:
    get:
      summary: The certificates' wording, name, date, border and logo
      description: '`logo` is a PNG in base 64.'
      tags:
      - certificates
      operationId: read_certificate_design
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CertificateDesign'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    patch:
      summary: Change the certificates' wording, name, date or border, even once the event is closed
      tags:
      - certificates
      operationId: update_certificate_design
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CertificateDesign'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DesignEdits'
            example:
              name: Hillside School
              border: winter
  /api/v1/tournaments/{tournament}/certificate-design/logo:
    put:
      summary: 'Give the certificates a logo: a PNG or JPEG of up to 10 MB and 50 million pixels'
      description: It is turned upright and made smaller, and what the camera noted in it is left out.
      tags:
      - certificates
      operationId: set_logo
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CertificateDesign'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    delete:
      summary: Take the logo off the certificates
      tags:
      - certificates
      operationId: remove_logo
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/tournaments/{tournament}/certificate.png:
    get:
      summary: A picture of the first certificate of a kind, or of a specimen while there is none
      tags:
      - certificates
      operationId: preview_certificate
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            image/png:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: paper
        description: 'If left out: a4, or letter if the language names a region that uses it.'
        schema:
          type: string
          default: null
          enum:
          - a4
          - letter
        required: false
      - in: query
        name: kind
        schema:
          type: string
          default: places
          enum:
          - places
          - team
          - awards
          - taking_part
        required: false
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/backups:
    get:
      summary: The backups, newest first
      description: '`warning` is set while they cannot go to `folder`.'
      tags:
      - backups
      operationId: list_backups
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Backups'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/backup.db:
    get:
      summary: A fresh backup of everything, for `scorepad restore`
      description: It holds every key.
      tags:
      - backups
      operationId: download_backup
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/vnd.sqlite3:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
  /api/v1/backups/tournaments/{tournament}:
    delete:
      summary: Take a deleted tournament out of every backup, for good
      description: The backups stay fit to restore everything else. It may be repeated.
      tags:
      - backups
      operationId: remove_from_backups
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/backups/people/{person}:
    delete:
      summary: Take a deleted person's name out of every backup, for good
      description: The backups stay fit to restore. It may be repeated.
      tags:
      - backups
      operationId: remove_name_from_backups
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: person
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/export:
    get:
      summary: The tournament as one file, with its whole history and no keys
      tags:
      - backups
      operationId: export_tournament
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/imports:
    post:
      summary: Add an exported tournament
      description: 'It keeps its ids, and gets new keys and a new epoch. Every match is replayed first,
        and a

        refusal adds nothing. A pointer in `errors` begins with the number of the file''s line.'
      tags:
      - backups
      operationId: import_tournament
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedTournament'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: replace
        description: 'If it is here already: back up, replace it, and keep its keys.'
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ProgressId'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
  /api/v1/key:
    get:
      summary: What the key that was sent is for
      tags:
      - keys
      operationId: describe_key
      security:
      - key: []
      x-roles:
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyScope'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/keys:
    get:
      summary: The admin key and the home key
      tags:
      - keys
      operationId: list_server_keys
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Keys'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/keys/{role}/replace:
    post:
      summary: Replace the admin key or the home key
      tags:
      - keys
      operationId: replace_server_key
      security:
      - key: []
      x-roles:
      - admin
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: others
        description: 'Also replace the keys that this one could read: for an organiser''s, its tournament''s
          scorer and table keys; for the admin''s, all on the server.'
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: role
      required: true
      schema:
        type: string
        enum:
        - admin
        - home
  /api/v1/matches/{match}/key/replace:
    post:
      summary: Replace a lone match's key
      tags:
      - keys
      operationId: replace_match_key
      security:
      - key: []
      x-roles:
      - admin
      - home
      - match
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: match
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/keys:
    get:
      summary: The organiser's key and the scorers'
      tags:
      - keys
      operationId: list_staff_keys
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Keys'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/scorers:
    post:
      summary: Make a helper's key, for the jobs in `can`
      description: With a `room`, it changes nothing outside that room, and so cannot set a round's timer.
      tags:
      - keys
      operationId: add_scorer
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewScorer'
            example:
              name: Front desk
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/keys/{key}/replace:
    post:
      summary: Replace an organiser's, scorer's, table's or player's key, given its id
      tags:
      - keys
      operationId: replace_key
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - in: query
        name: others
        description: 'Also replace the keys that this one could read: for an organiser''s, its tournament''s
          scorer and table keys; for the admin''s, all on the server.'
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: key
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/tournaments/{tournament}/keys/{key}:
    delete:
      summary: Revoke a scorer's or a player's key, given its id
      tags:
      - keys
      operationId: revoke_scorer
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '204':
          description: Done.
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: tournament
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
    - in: path
      name: key
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /api/v1/addresses:
    get:
      summary: The server's addresses
      tags:
      - addresses
      operationId: read_addresses
      security:
      - key: []
      x-roles:
      - admin
      - organiser
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Addresses'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
  /api/v1/qr:
    post:
      summary: Draw a link to this server as a QR code
      description: 'The link goes in the body because it may hold a key. A path is put after the address
        at which

        tablets reach the server. Nothing is stored.'
      tags:
      - qr
      operationId: draw_qr_code
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrCode'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QrRequest'
            example:
              link: /docs
  /api/v1/progress/{progress}:
    get:
      summary: How far the request that was sent with this `Progress-Id` has got
      description: '`done` and `total` count within the `step`. While that is `waiting`, `total` is the
        number of

        jobs ahead. It is `unknown` to any process but the one that has the request, and once that has

        been answered.'
      tags:
      - progress
      operationId: read_progress
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobProgress'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
    parameters:
    - in: path
      name: progress
      required: true
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
  /healthz:
    get:
      summary: 200 when the database answers
      tags:
      - health
      operationId: check_health
      security:
      - key: []
      - {}
      x-roles:
      - public
      - admin
      - home
      - organiser
      - scorer
      - table
      - match
      - player
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        default:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/Lang'
components:
  schemas:
    Fault:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON pointer.
        detail:
          type: string
        word:
          type:
          - string
          - 'null'
          description: 'In a definition: at fault.'
        offset:
          type:
          - integer
          - 'null'
          description: In its formula, from 0.
        suggestion:
          type:
          - string
          - 'null'
          description: The nearest known name.
      required:
      - detail
      - pointer
      additionalProperties: false
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: 'Stable: branch on this. Later releases may add codes. By status:


            - 400: bad_request, broken_json, broken_request, hung_up

            - 401: key_required, wrong_key

            - 403: forbidden, match_locked, standings_hidden

            - 404: match_deleted, no_backups, no_data, no_definition, no_such_adjustment, no_such_card,
            no_such_change, no_such_division, no_such_event, no_such_game, no_such_key, no_such_match,
            no_such_person, no_such_player, no_such_round, no_such_season, no_such_tournament, no_such_version,
            not_found, no_such_announcement, no_such_webhook

            - 405: method_not_allowed

            - 409: already_playing, card_disputed, card_exists, draft_stale, game_exists, id_reused, key_configured,
            key_needed, later_round_started, lone_match, match_begun, match_open, match_withdrawn, no_copy_free,
            not_open_play, open_play, person_deleted, person_entered, person_exists, person_merged, player_disqualified,
            player_has_played, round_ended, round_not_seated, round_not_started, round_open, round_started,
            sat_together, server_running, slot_taken, stale_change, table_busy, tie_at_cut, too_few_players,
            too_few_tables, too_large_to_export, tournament_closed, tournament_event, tournament_exists,
            tournament_match, key_replaced, sign_up_closed, waiting_list_full

            - 412: changed_meanwhile

            - 413: file_too_large, too_large, too_many_cards, too_many_columns, too_many_lines, too_many_players

            - 415: unsupported_media_type

            - 422: ambiguous_cells, ambiguous_columns, ambiguous_date, ambiguous_number, ambiguous_person,
            card_not_known, check_failed, damaged_file, duplicate_card, empty_file, export_too_new, formula_error,
            idempotency_key_reused, impossible_score, invalid, invalid_cell, made_up_card, match_finished,
            missing_column, mixed_dates, mixed_encodings, mixed_parties, no_names_column, no_players,
            no_points_for_size, no_results, no_such_column, no_such_line, no_such_round, no_such_seat,
            no_such_sheet, not_a_backup, not_an_export, out_of_turn, repeated_name, round_incomplete,
            rounded_badge, row_used, slot_taken, table_too_large, too_many_cards, too_many_changes, too_many_copies,
            too_many_entries, too_many_events, too_many_games, too_many_matches, too_many_people, too_many_players,
            too_many_seasons, too_many_versions, turn_already_over, unclosed_quote, uncomputed_formula,
            uneven_row, unknown_card, unknown_encoding, unknown_separator, unreadable_effect, unsupported_file,
            wrong_dice_count, too_many_announcements, too_many_webhooks, too_many_scorers, wrong_encoding,
            match_too_large

            - 429: too_many_sign_ups

            - 431: headers_too_large

            - 500: internal_server_error

            - 503: backup_failed, catching_up, database_damaged, database_unavailable, disk_full, printing_failed,
            server_busy, worker_failed'
          x-extensible-enum:
          - already_playing
          - ambiguous_cells
          - ambiguous_columns
          - ambiguous_date
          - ambiguous_number
          - ambiguous_person
          - backup_failed
          - bad_request
          - broken_json
          - broken_request
          - card_disputed
          - card_exists
          - card_not_known
          - catching_up
          - changed_meanwhile
          - check_failed
          - damaged_file
          - database_damaged
          - database_unavailable
          - disk_full
          - draft_stale
          - duplicate_card
          - empty_file
          - export_too_new
          - file_too_large
          - forbidden
          - formula_error
          - game_exists
          - headers_too_large
          - hung_up
          - id_reused
          - idempotency_key_reused
          - impossible_score
          - internal_server_error
          - invalid
          - invalid_cell
          - key_configured
          - key_needed
          - key_replaced
          - key_required
          - later_round_started
          - lone_match
          - made_up_card
          - match_begun
          - match_deleted
          - match_finished
          - match_locked
          - match_open
          - match_too_large
          - match_withdrawn
          - method_not_allowed
          - missing_column
          - mixed_dates
          - mixed_encodings
          - mixed_parties
          - no_backups
          - no_copy_free
          - no_data
          - no_definition
          - no_names_column
          - no_players
          - no_points_for_size
          - no_results
          - no_such_adjustment
          - no_such_announcement
          - no_such_card
          - no_such_change
          - no_such_column
          - no_such_division
          - no_such_event
          - no_such_game
          - no_such_key
          - no_such_line
          - no_such_match
          - no_such_person
          - no_such_player
          - no_such_round
          - no_such_season
          - no_such_seat
          - no_such_sheet
          - no_such_tournament
          - no_such_version
          - no_such_webhook
          - not_a_backup
          - not_an_export
          - not_found
          - not_open_play
          - open_play
          - out_of_turn
          - person_deleted
          - person_entered
          - person_exists
          - person_merged
          - player_disqualified
          - player_has_played
          - printing_failed
          - repeated_name
          - round_ended
          - round_incomplete
          - round_not_seated
          - round_not_started
          - round_open
          - round_started
          - rounded_badge
          - row_used
          - sat_together
          - server_busy
          - server_running
          - sign_up_closed
          - slot_taken
          - stale_change
          - standings_hidden
          - table_busy
          - table_too_large
          - tie_at_cut
          - too_few_players
          - too_few_tables
          - too_large
          - too_large_to_export
          - too_many_announcements
          - too_many_cards
          - too_many_changes
          - too_many_columns
          - too_many_copies
          - too_many_entries
          - too_many_events
          - too_many_games
          - too_many_lines
          - too_many_matches
          - too_many_people
          - too_many_players
          - too_many_scorers
          - too_many_seasons
          - too_many_sign_ups
          - too_many_versions
          - too_many_webhooks
          - tournament_closed
          - tournament_event
          - tournament_exists
          - tournament_match
          - turn_already_over
          - unclosed_quote
          - uncomputed_formula
          - uneven_row
          - unknown_card
          - unknown_encoding
          - unknown_separator
          - unreadable_effect
          - unsupported_file
          - unsupported_media_type
          - waiting_list_full
          - worker_failed
          - wrong_dice_count
          - wrong_encoding
          - wrong_key
        detail:
          type: string
          description: The cause and the remedy.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        entries:
          type: array
          description: The ids at fault.
          items:
            type: string
        existing:
          type: object
          description: 'With `slot_taken`: the standing entry.'
          additionalProperties: {}
      required:
      - code
      - detail
      - status
      - title
      - type
      additionalProperties: true
    SeatRange:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
      required:
      - max
      - min
      additionalProperties: false
    GameOption:
      type: object
      properties:
        type:
          type: string
          description: boolean, integer or string.
        label:
          type: string
        help:
          type: string
        default: {}
        choices:
          type: array
          items:
            type: string
        min:
          type: integer
        max:
          type: integer
        table_may_set:
          type: boolean
          description: With a table's key.
      required:
      - default
      - help
      - label
      - table_may_set
      - type
      additionalProperties: false
    GameRow:
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        help:
          type: string
        points:
          type: array
          description: All that it can score. Empty where a formula decides.
          items:
            type: integer
      required:
      - help
      - id
      - label
      - points
      additionalProperties: false
    Game:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        seats:
          $ref: '#/components/schemas/SeatRange'
        rules_version:
          type: integer
        options:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/GameOption'
        kinds:
          type: array
          description: Of the entries it takes.
          items:
            type: string
        rows:
          type: array
          description: Empty in a game without rows.
          items:
            $ref: '#/components/schemas/GameRow'
        rules:
          type: array
          items:
            type: string
        rulings:
          type: array
          description: Scorepad's own, where the rules are silent.
          items:
            type: string
        how_to_play:
          type: boolean
          description: It has a card to print.
        tables:
          type: object
          description: The facts that its keypad is drawn from.
          additionalProperties: {}
        version:
          type:
          - integer
          - 'null'
          description: Of its definition. Null if it has none.
        digest:
          type:
          - string
          - 'null'
          description: Of that version.
        shipped:
          type: boolean
          description: False if it was posted to the server.
        cooperative:
          type: boolean
        parsed:
          type:
          - object
          - 'null'
          description: The definition with its defaults, and each formula as a tree.
          additionalProperties: {}
      required:
      - cooperative
      - digest
      - how_to_play
      - id
      - kinds
      - options
      - parsed
      - rows
      - rules
      - rules_version
      - rulings
      - seats
      - shipped
      - tables
      - title
      - version
      additionalProperties: false
    Games:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
      required:
      - games
      additionalProperties: false
    DefinedChoice:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 100
        value:
          type: integer
          minimum: -1000000
          maximum: 1000000
      required:
      - label
      - value
      additionalProperties: false
    DefinedOption:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z][A-Za-z0-9_]{0,39}$
        label:
          type: string
          minLength: 1
          maxLength: 100
        hint:
          type: string
          maxLength: 500
        default:
          type: integer
          minimum: -1000000
          maximum: 1000000
        type:
          type: string
          enum:
          - number
          - tick
        min:
          type: integer
          minimum: -1000000
          maximum: 1000000
        max:
          type: integer
          minimum: -1000000
          maximum: 1000000
        choices:
          type: array
          minItems: 1
          maxItems: 100
          items:
            $ref: '#/components/schemas/DefinedChoice'
      required:
      - default
      - id
      - label
      additionalProperties: false
    DefinedInput:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z][A-Za-z0-9_]{0,39}$
        label:
          type: string
          minLength: 1
          maxLength: 100
        hint:
          type: string
          maxLength: 500
        type:
          type: string
          enum:
          - number
          - tick
          - choice
          - dice
        min:
          type:
          - string
          - integer
          description: Of a number. -1,000,000 if left out.
        max:
          type:
          - string
          - integer
          description: Of a number. 1,000,000 if left out.
        choices:
          type: array
          minItems: 1
          maxItems: 100
          items:
            $ref: '#/components/schemas/DefinedChoice'
        count:
          type: integer
          minimum: 1
          maximum: 50
          description: Of dice.
        sides:
          type: integer
          minimum: 2
          maximum: 100
          description: Of dice. 6 if left out.
        group:
          type: string
          minLength: 1
          maxLength: 100
          description: A heading over the inputs that share it.
        stage:
          type: string
          minLength: 1
          maxLength: 100
          description: Every seat is asked for one stage before the next, as with bids.
        step:
          type: integer
          minimum: 1
          maximum: 1000000
          description: What a tap on + or - adds.
        keys:
          type: array
          minItems: 0
          maxItems: 20
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        only_one:
          type: boolean
          description: The keypad lets one seat hold this tick.
      required:
      - id
      - label
      additionalProperties: false
    DefinedRow:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z][A-Za-z0-9_]{0,39}$
        label:
          type: string
          minLength: 1
          maxLength: 100
        hint:
          type: string
          maxLength: 500
        points:
          type:
          - string
          - integer
          description: What a seat scores.
        group:
          type: string
          minLength: 1
          maxLength: 100
        always:
          type: boolean
          description: 'With `pick_a_row`: scored besides the row that is picked.'
      required:
      - id
      - label
      - points
      additionalProperties: false
    DefinedCheck:
      type: object
      properties:
        holds:
          type:
          - string
          - integer
          description: Judged for each seat and round.
        message:
          type: string
          maxLength: 500
      required:
      - holds
      - message
      additionalProperties: false
    DefinedBonus:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z][A-Za-z0-9_]{0,39}$
        label:
          type: string
          minLength: 1
          maxLength: 100
        hint:
          type: string
          maxLength: 500
        points:
          type:
          - string
          - integer
          description: What a seat scores.
        group:
          type: string
          minLength: 1
          maxLength: 100
      required:
      - id
      - label
      - points
      additionalProperties: false
    DefinedTiebreak:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 100
        points:
          type:
          - string
          - integer
          description: Higher is better.
      required:
      - label
      - points
      additionalProperties: false
    DefinedCaption:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 100
        value:
          type:
          - string
          - integer
          - 'null'
          description: A number to show after the label.
        when:
          type:
          - string
          - integer
          - 'null'
          description: The rounds in which it shows.
      required:
      - label
      additionalProperties: false
      description: Words shown over a round.
    Definition:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        version:
          type: integer
          minimum: 0
          maximum: 1000000
          description: Set by the server, whatever is sent.
        title:
          type: string
          minLength: 1
          maxLength: 100
        seats:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 16
        options:
          type: array
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/DefinedOption'
        rounds:
          type:
          - string
          - integer
          - 'null'
          description: Of `seats` and options. 1 if left out; null is open-ended.
        inputs:
          type: array
          minItems: 1
          maxItems: 100
          items:
            $ref: '#/components/schemas/DefinedInput'
        rows:
          type: array
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/DefinedRow'
        pick_a_row:
          type: boolean
        checks:
          type: array
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/DefinedCheck'
        ends_when:
          type:
          - string
          - integer
          - 'null'
          description: Judged for each seat after each complete round.
        bonuses:
          type: array
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/DefinedBonus'
        tiebreaks:
          type: array
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/DefinedTiebreak'
        lowest_wins:
          type:
          - string
          - integer
          - boolean
          description: True, false, or a formula of options.
        sides:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
        won_when:
          type:
          - string
          - integer
          - 'null'
          description: Makes the game co-operative. Judged for seat 1.
        summary:
          type: string
          maxLength: 500
        colour:
          type: string
          pattern: ^#[0-9A-Fa-f]{6}$
        icon:
          type: string
          pattern: ^[a-z-]{1,40}$
        round_label:
          type: string
          minLength: 1
          maxLength: 100
          description: What a round is called, such as Hand.
        deals:
          type: boolean
          description: Seat 1 deals first, and the deal passes clockwise.
        captions:
          type: array
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/DefinedCaption'
        rules:
          type: array
          minItems: 0
          maxItems: 100
          items:
            type: string
            maxLength: 500
        rulings:
          type: array
          minItems: 0
          maxItems: 100
          items:
            type: string
            maxLength: 500
      required:
      - id
      - inputs
      - seats
      - title
      additionalProperties: false
    DraftDefinition:
      type: object
      properties: {}
      additionalProperties: true
      description: A definition that may have faults.
    CheckedDefinition:
      type: object
      properties:
        game:
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        faults:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - faults
      - game
      additionalProperties: false
    HandEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        kind:
          type: string
          enum:
          - hand
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        seat:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: From 1, in playing order.
        row:
          type: string
          enum:
          - wreaths
          - noises
          - ornaments
          - presents
          - rainbow
          - match
          - run
        cards:
          type: array
          minItems: 5
          maxItems: 5
          items:
            type: string
            pattern: ^[WNOPwnop][1-6](\+(5|10)[WNOPwnop])?$
      required:
      - cards
      - kind
      - round
      - row
      - seat
      additionalProperties: false
      description: A player's five cards, and the row they are scored in.
      examples:
      - kind: hand
        round: 1
        seat: 2
        row: run
        cards:
        - W2
        - N3+5P
        - O4
        - P5
        - P5+10W
    HandPointsEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        kind:
          type: string
          enum:
          - hand
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        seat:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: From 1, in playing order.
        row:
          type: string
          enum:
          - wreaths
          - noises
          - ornaments
          - presents
          - rainbow
          - match
          - run
        points:
          type: integer
          minimum: -1000000
          maximum: 1000000
        bonus:
          type: integer
          minimum: -1000000
          maximum: 1000000
      required:
      - kind
      - points
      - round
      - row
      - seat
      additionalProperties: false
      description: A row's points as written on a paper pad.
      examples:
      - kind: hand
        round: 1
        seat: 1
        row: run
        points: 15
        bonus: 5
    TotalEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        kind:
          type: string
          enum:
          - total
        seat:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: From 1, in playing order.
        points:
          type: integer
          minimum: -1000000
          maximum: 1000000
        tiebreak:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: 'Orders equal totals: higher wins. 0 if left out.'
      required:
      - kind
      - points
      - seat
      additionalProperties: false
      description: A final score from a paper pad. It counts once every remaining seat has one.
      examples:
      - kind: total
        seat: 1
        points: 57
    ForfeitEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        kind:
          type: string
          enum:
          - forfeit
        seat:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: From 1, in playing order.
      required:
      - kind
      - seat
      additionalProperties: false
      description: The player left, or never came.
      examples:
      - kind: forfeit
        seat: 2
    TimeEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        kind:
          type: string
          enum:
          - time
        round:
          type: integer
          minimum: 1
          maximum: 1000000
      required:
      - kind
      - round
      additionalProperties: false
      description: 'Time was called: the match ends with this round.'
      examples:
      - kind: time
        round: 2
    TurnEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        kind:
          type: string
          enum:
          - turn
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        seat:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: From 1, in playing order.
        rolls:
          type: array
          minItems: 1
          maxItems: 200
          items:
            type: array
            minItems: 1
            maxItems: 2
            items:
              type: integer
              minimum: 1
              maximum: 6
      required:
      - kind
      - rolls
      - round
      - seat
      additionalProperties: false
      description: Every roll of a turn. If the last one did not end it, the player stopped.
      examples:
      - kind: turn
        round: 1
        seat: 1
        rolls:
        - - 5
        - - 6
        - - 2
          - 6
    TurnPointsEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        kind:
          type: string
          enum:
          - turn
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        seat:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: From 1, in playing order.
        points:
          type: integer
          minimum: -1000000
          maximum: 1000000
      required:
      - kind
      - points
      - round
      - seat
      additionalProperties: false
      description: What a turn banked, without its rolls. A missed turn is 0.
      examples:
      - kind: turn
        round: 1
        seat: 1
        points: 19
    Leader:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        effect:
          type:
          - string
          - 'null'
          maxLength: 500
          description: As it is printed.
        scored_as:
          type: string
          minLength: 1
          maxLength: 1500
          description: A wording to score in place of `effect`, such as one of its `readings`.
        effect_points:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: Worked out by the players; replaces the whole effect.
        made_up:
          type: boolean
          description: Not a real card, so it never enters a library.
      required:
      - name
      additionalProperties: false
    Card:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        effect:
          type:
          - string
          - 'null'
          maxLength: 500
          description: As it is printed.
        scored_as:
          type: string
          minLength: 1
          maxLength: 1500
          description: A wording to score in place of `effect`, such as one of its `readings`.
        effect_points:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: Worked out by the players; replaces the whole effect.
        made_up:
          type: boolean
          description: Not a real card, so it never enters a library.
        base:
          type: integer
          minimum: -1000000
          maximum: 1000000
        alignment:
          type: string
          enum:
          - good
          - evil
          - neutral
        type:
          type: string
          enum:
          - hero
          - item
          - weapon
          - beast
          - relic
      required:
      - alignment
      - base
      - name
      - type
      additionalProperties: false
    PartyEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        reveal:
          type: string
          maxLength: 500
          description: What a Reveal effect did. With it, 0 to 15 cards are allowed.
        kind:
          type: string
          enum:
          - party
        seat:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: From 1, in playing order.
        leader:
          oneOf:
          - type: string
            minLength: 1
            maxLength: 100
          - $ref: '#/components/schemas/Leader'
        cards:
          type: array
          minItems: 0
          maxItems: 15
          items:
            oneOf:
            - type: string
              minLength: 1
              maxLength: 100
            - $ref: '#/components/schemas/Card'
      required:
      - cards
      - kind
      - leader
      - seat
      additionalProperties: false
      description: A Leader and five cards, as they stand after Reveal effects.
      examples:
      - kind: party
        seat: 1
        leader: Countess Niceness
        cards:
        - Stormfury Greatsword
        - name: Ash Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
        - name: Elm Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
        - name: Fir Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
        - name: Oak Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
    CardScore:
      type: object
      properties:
        base:
          type: integer
          minimum: -1000000
          maximum: 1000000
        effect:
          type: integer
          minimum: -1000000
          maximum: 1000000
      required:
      - base
      additionalProperties: false
    QuickPartyEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        reveal:
          type: string
          maxLength: 500
          description: What a Reveal effect did. With it, 0 to 15 cards are allowed.
        kind:
          type: string
          enum:
          - party
        seat:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: From 1, in playing order.
        scores:
          type: array
          minItems: 0
          maxItems: 15
          items:
            $ref: '#/components/schemas/CardScore'
        leader_points:
          type: integer
          minimum: -1000000
          maximum: 1000000
      required:
      - kind
      - scores
      - seat
      additionalProperties: false
      description: A Party as five pairs of numbers, without naming its cards.
      examples:
      - kind: party
        seat: 1
        scores:
        - base: 25
          effect: 40
        - base: 10
        - base: 15
        - base: 20
        - base: -5
        leader_points: 30
    MarketEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        reveal:
          type: string
          maxLength: 500
          description: What a Reveal effect did. With it, 0 to 15 cards are allowed.
        kind:
          type: string
          enum:
          - market
        cards:
          type: array
          minItems: 0
          maxItems: 15
          items:
            oneOf:
            - type: string
              minLength: 1
              maxLength: 100
            - $ref: '#/components/schemas/Card'
      required:
      - cards
      - kind
      additionalProperties: false
      description: The ten face-up cards. Needed only if an effect in play looks at them.
      examples:
      - kind: market
        cards:
        - name: Bay Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
        - name: Box Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
        - name: Gum Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
        - name: Yew Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
        - name: Teak Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
        - name: Lime Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
        - name: Pine Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
        - name: Plum Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
        - name: Palm Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
        - name: Pear Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
    TiebreakEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        kind:
          type: string
          enum:
          - tiebreak
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        seat:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: From 1, in playing order.
        card:
          oneOf:
          - type: string
            minLength: 1
            maxLength: 100
          - $ref: '#/components/schemas/Card'
      required:
      - card
      - kind
      - round
      - seat
      additionalProperties: false
      description: The extra card drawn by a player who is tied for the win.
      examples:
      - kind: tiebreak
        round: 1
        seat: 1
        card:
          name: Birch Warden
          base: 10
          alignment: good
          type: hero
          made_up: true
    QuickTiebreakEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        kind:
          type: string
          enum:
          - tiebreak
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        seat:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: From 1, in playing order.
        points:
          type: integer
          minimum: -1000000
          maximum: 1000000
      required:
      - kind
      - points
      - round
      - seat
      additionalProperties: false
      description: A tied player's whole score, recalculated with the extra card.
      examples:
      - kind: tiebreak
        round: 1
        seat: 1
        points: 145
    GroveTimeEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        kind:
          type: string
          enum:
          - time
      required:
      - kind
      additionalProperties: false
      description: 'Time was called: players who are still tied share the win.'
      examples:
      - kind: time
    ScoresEntry:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        kind:
          type: string
          enum:
          - scores
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        seat:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: From 1, in playing order.
        values:
          type: object
          additionalProperties:
            anyOf:
            - type: integer
            - type: array
              items:
                type: integer
          description: 'By input: a number, or the faces of dice. A number or tick left out is 0.'
        row:
          type: string
          description: The row that is picked, in a game with `pick_a_row`.
      required:
      - kind
      - round
      - seat
      additionalProperties: false
      description: What one seat enters for one round of a defined game.
      examples:
      - kind: scores
        round: 1
        seat: 2
        values:
          points: 40
    ScoreRequest:
      type: object
      properties:
        seats:
          type: integer
          minimum: 1
          maximum: 16
        game_version:
          type:
          - integer
          - string
          description: A defined game's version, by number or by digest. The latest if left out.
        options:
          type: object
          description: 'The game''s: one of HeartOptions, DiceOptions, GroveOptions, PointsOptions, or
            a definition''s. Every game takes a `title`.'
          additionalProperties: {}
        entries:
          type: array
          minItems: 0
          maxItems: 2000
          items:
            type: object
            anyOf:
            - $ref: '#/components/schemas/HandEntry'
            - $ref: '#/components/schemas/HandPointsEntry'
            - $ref: '#/components/schemas/TotalEntry'
            - $ref: '#/components/schemas/ForfeitEntry'
            - $ref: '#/components/schemas/TimeEntry'
            - $ref: '#/components/schemas/TurnEntry'
            - $ref: '#/components/schemas/TurnPointsEntry'
            - $ref: '#/components/schemas/PartyEntry'
            - $ref: '#/components/schemas/QuickPartyEntry'
            - $ref: '#/components/schemas/MarketEntry'
            - $ref: '#/components/schemas/TiebreakEntry'
            - $ref: '#/components/schemas/QuickTiebreakEntry'
            - $ref: '#/components/schemas/GroveTimeEntry'
            - $ref: '#/components/schemas/ScoresEntry'
            additionalProperties: {}
      required:
      - seats
      additionalProperties: false
    Warning:
      type: object
      properties:
        code:
          type: string
          description: '`paper_differs`: The paper totals disagree with the other entries. `impossible_total`:
            No play of this game gives a seat''s total. `misdeal`: A round holds more copies of a card
            than the deck has. `draw_not_needed`: A tie-break card counts for nothing. `unknown_name`:
            An effect names a card that is not known. `other`: A game''s own warning, given without a
            code.'
        seats:
          type: array
          description: Those that it is about.
          items:
            type: integer
        template:
          type: string
          description: The warning, with `{2}` for seat 2 and so on, for `seats`.
      required:
      - code
      - seats
      - template
      additionalProperties: false
    Slot:
      type: object
      properties:
        kind:
          type: string
        round:
          type: integer
        seat:
          type: integer
      required:
      - kind
      additionalProperties: false
    Part:
      type: object
      properties:
        label:
          type: string
        points:
          type: integer
      required:
      - label
      - points
      additionalProperties: false
    HeartLine:
      type: object
      properties:
        round:
          type: integer
        label:
          type: string
        points:
          type: integer
        parts:
          type: array
          description: They add up to the line's points.
          items:
            $ref: '#/components/schemas/Part'
        counts:
          type: boolean
          description: False if played after time.
        running_total:
          type: integer
        paper:
          type: boolean
          description: True on the line that brings in a paper total.
        row:
          type: string
          enum:
          - wreaths
          - noises
          - ornaments
          - presents
          - rainbow
          - match
          - run
        row_points:
          type: integer
          description: Without the bonus.
        bonus:
          type: integer
      required:
      - counts
      - label
      - parts
      - points
      - running_total
      additionalProperties: false
    HeartSeat:
      type: object
      properties:
        seat:
          type: integer
        total:
          type: integer
        place:
          type:
          - integer
          - 'null'
          description: Null until finished.
        forfeited:
          type: boolean
        lines:
          type: array
          description: One for each hand.
          items:
            $ref: '#/components/schemas/HeartLine'
        rows_used:
          type: array
          description: In round order.
          items:
            type: string
            enum:
            - wreaths
            - noises
            - ornaments
            - presents
            - rainbow
            - match
            - run
        rows_open:
          type: array
          items:
            type: string
            enum:
            - wreaths
            - noises
            - ornaments
            - presents
            - rainbow
            - match
            - run
      required:
      - forfeited
      - lines
      - place
      - rows_open
      - rows_used
      - seat
      - total
      additionalProperties: false
    HeartRound:
      type: object
      properties:
        round:
          type: integer
        grinch:
          type: integer
          description: A seat.
      required:
      - grinch
      - round
      additionalProperties: false
    HeartSheet:
      type: object
      properties:
        game:
          type: string
          description: The game's id.
        status:
          type: string
          enum:
          - in_progress
          - tiebreak
          - finished
        ended_by:
          type:
          - string
          - 'null'
          enum:
          - play
          - forfeit
          - time
          - paper
          - null
        verified:
          type: boolean
          description: False if any points were worked out by the players.
        warnings:
          type: array
          items:
            type: string
        warning_details:
          type: array
          description: One for each of `warnings`, in the same order.
          items:
            $ref: '#/components/schemas/Warning'
        next:
          type: array
          description: The slots awaited in the earliest open round.
          items:
            $ref: '#/components/schemas/Slot'
        seats:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/HeartSeat'
        rounds:
          type: array
          description: Every round of the match, played or not.
          items:
            $ref: '#/components/schemas/HeartRound'
      required:
      - ended_by
      - game
      - next
      - rounds
      - seats
      - status
      - verified
      - warning_details
      - warnings
      additionalProperties: false
    DiceLine:
      type: object
      properties:
        round:
          type: integer
        label:
          type: string
        points:
          type: integer
        parts:
          type: array
          description: They add up to the line's points.
          items:
            $ref: '#/components/schemas/Part'
        counts:
          type: boolean
          description: False if played after time.
        running_total:
          type: integer
        paper:
          type: boolean
          description: True on the line that brings in a paper total.
        ended:
          type: string
          enum:
          - stopped
          - one
          - double_one
          - seven
          - single_one
          - points
          description: Why the turn ended; the label says it in words.
      required:
      - counts
      - label
      - parts
      - points
      - running_total
      additionalProperties: false
    DiceSeat:
      type: object
      properties:
        seat:
          type: integer
        total:
          type: integer
        place:
          type:
          - integer
          - 'null'
          description: Null until finished.
        forfeited:
          type: boolean
        lines:
          type: array
          description: One for each turn, with a part for each roll.
          items:
            $ref: '#/components/schemas/DiceLine'
      required:
      - forfeited
      - lines
      - place
      - seat
      - total
      additionalProperties: false
    DiceSheet:
      type: object
      properties:
        game:
          type: string
          description: The game's id.
        status:
          type: string
          enum:
          - in_progress
          - tiebreak
          - finished
        ended_by:
          type:
          - string
          - 'null'
          enum:
          - play
          - forfeit
          - time
          - paper
          - null
        verified:
          type: boolean
          description: False if any points were worked out by the players.
        warnings:
          type: array
          items:
            type: string
        warning_details:
          type: array
          description: One for each of `warnings`, in the same order.
          items:
            $ref: '#/components/schemas/Warning'
        next:
          type: array
          description: The slots awaited in the earliest open round.
          items:
            $ref: '#/components/schemas/Slot'
        seats:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/DiceSeat'
        target:
          type: integer
        target_reached_by:
          type:
          - integer
          - 'null'
          description: The first seat to bank the target.
      required:
      - ended_by
      - game
      - next
      - seats
      - status
      - target
      - target_reached_by
      - verified
      - warning_details
      - warnings
      additionalProperties: false
    GroveLine:
      type: object
      properties:
        round:
          type: integer
        label:
          type: string
        points:
          type: integer
        parts:
          type: array
          description: They add up to the line's points.
          items:
            $ref: '#/components/schemas/Part'
        counts:
          type: boolean
          description: False if played after time.
        running_total:
          type: integer
        paper:
          type: boolean
          description: True on the line that brings in a paper total.
        leader:
          type: boolean
        base:
          type: integer
        effect:
          type: integer
          description: The points of the effect.
      required:
      - counts
      - label
      - parts
      - points
      - running_total
      additionalProperties: false
    GroveSeat:
      type: object
      properties:
        seat:
          type: integer
        total:
          type: integer
        place:
          type:
          - integer
          - 'null'
          description: Null until finished.
        forfeited:
          type: boolean
        lines:
          type: array
          description: One for each card, then the Leader.
          items:
            $ref: '#/components/schemas/GroveLine'
        tiebreak_total:
          type:
          - integer
          - 'null'
          description: After this seat's latest draw.
        tiebreak_lines:
          type: array
          description: They add up to `tiebreak_total`.
          items:
            $ref: '#/components/schemas/GroveLine'
      required:
      - forfeited
      - lines
      - place
      - seat
      - tiebreak_lines
      - tiebreak_total
      - total
      additionalProperties: false
    Reveal:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
          description: The card's.
        text:
          type: string
      required:
      - name
      - seat
      - text
      additionalProperties: false
    GroveSheet:
      type: object
      properties:
        game:
          type: string
          description: The game's id.
        status:
          type: string
          enum:
          - in_progress
          - tiebreak
          - finished
        ended_by:
          type:
          - string
          - 'null'
          enum:
          - play
          - forfeit
          - time
          - paper
          - null
        verified:
          type: boolean
          description: False if any points were worked out by the players.
        warnings:
          type: array
          items:
            type: string
        warning_details:
          type: array
          description: One for each of `warnings`, in the same order.
          items:
            $ref: '#/components/schemas/Warning'
        next:
          type: array
          description: The slots awaited in the earliest open round.
          items:
            $ref: '#/components/schemas/Slot'
        seats:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/GroveSeat'
        market_needed:
          type: boolean
          description: An effect in play looks at it.
        reveals:
          type: array
          description: Reminders of effects to carry out before scoring.
          items:
            $ref: '#/components/schemas/Reveal'
      required:
      - ended_by
      - game
      - market_needed
      - next
      - reveals
      - seats
      - status
      - verified
      - warning_details
      - warnings
      additionalProperties: false
    Line:
      type: object
      properties:
        round:
          type: integer
        label:
          type: string
        points:
          type: integer
        parts:
          type: array
          description: They add up to the line's points.
          items:
            $ref: '#/components/schemas/Part'
        counts:
          type: boolean
          description: False if played after time.
        running_total:
          type: integer
        paper:
          type: boolean
          description: True on the line that brings in a paper total.
      required:
      - counts
      - label
      - parts
      - points
      - running_total
      additionalProperties: false
    SeatSheet:
      type: object
      properties:
        seat:
          type: integer
        total:
          type: integer
        place:
          type:
          - integer
          - 'null'
          description: Null until finished.
        forfeited:
          type: boolean
        lines:
          type: array
          description: They add up to the total.
          items:
            $ref: '#/components/schemas/Line'
      required:
      - forfeited
      - lines
      - place
      - seat
      - total
      additionalProperties: false
    Sheet:
      type: object
      properties:
        game:
          type: string
          description: The game's id.
        status:
          type: string
          enum:
          - in_progress
          - tiebreak
          - finished
        ended_by:
          type:
          - string
          - 'null'
          enum:
          - play
          - forfeit
          - time
          - paper
          - null
        verified:
          type: boolean
          description: False if any points were worked out by the players.
        warnings:
          type: array
          items:
            type: string
        warning_details:
          type: array
          description: One for each of `warnings`, in the same order.
          items:
            $ref: '#/components/schemas/Warning'
        next:
          type: array
          description: The slots awaited in the earliest open round.
          items:
            $ref: '#/components/schemas/Slot'
        seats:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/SeatSheet'
      required:
      - ended_by
      - game
      - next
      - seats
      - status
      - verified
      - warning_details
      - warnings
      additionalProperties: false
    DefinedLine:
      type: object
      properties:
        round:
          type: integer
        label:
          type: string
        points:
          type: integer
        parts:
          type: array
          description: They add up to the line's points.
          items:
            $ref: '#/components/schemas/Part'
        counts:
          type: boolean
          description: False if played after time.
        running_total:
          type: integer
        paper:
          type: boolean
          description: True on the line that brings in a paper total.
        row:
          type: string
          description: The row that was picked.
        bonus:
          type: string
          description: 'On a bonus''s line, which has no round: its id.'
        waiting:
          type: boolean
          description: True while some rows wait for the other seats.
      required:
      - counts
      - label
      - parts
      - points
      - running_total
      additionalProperties: false
    DefinedSeat:
      type: object
      properties:
        seat:
          type: integer
        total:
          type: integer
        place:
          type:
          - integer
          - 'null'
          description: Null until finished.
        forfeited:
          type: boolean
        lines:
          type: array
          description: One for each round, then one for each bonus that is not 0.
          items:
            $ref: '#/components/schemas/DefinedLine'
        side:
          type:
          - integer
          - 'null'
        rows_used:
          type: array
          items:
            type: string
      required:
      - forfeited
      - lines
      - place
      - rows_used
      - seat
      - side
      - total
      additionalProperties: false
    DefinedSheet:
      type: object
      properties:
        game:
          type: string
          description: The game's id.
        status:
          type: string
          enum:
          - in_progress
          - tiebreak
          - finished
        ended_by:
          type:
          - string
          - 'null'
          enum:
          - play
          - forfeit
          - time
          - paper
          - null
        verified:
          type: boolean
          description: False if any points were worked out by the players.
        warnings:
          type: array
          items:
            type: string
        warning_details:
          type: array
          description: One for each of `warnings`, in the same order.
          items:
            $ref: '#/components/schemas/Warning'
        next:
          type: array
          description: The slots awaited in the earliest open round.
          items:
            $ref: '#/components/schemas/Slot'
        seats:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/DefinedSeat'
        rounds:
          type:
          - integer
          - 'null'
          description: Null if open-ended.
        round:
          type:
          - integer
          - 'null'
          description: The open round.
        lowest_wins:
          type: boolean
        cooperative:
          type: boolean
          description: If so, no seat gets a place.
        won:
          type:
          - boolean
          - 'null'
          description: Of a finished co-operative match.
      required:
      - cooperative
      - ended_by
      - game
      - lowest_wins
      - next
      - round
      - rounds
      - seats
      - status
      - verified
      - warning_details
      - warnings
      - won
      additionalProperties: false
    AnySheet:
      anyOf:
      - $ref: '#/components/schemas/HeartSheet'
      - $ref: '#/components/schemas/DiceSheet'
      - $ref: '#/components/schemas/GroveSheet'
      - $ref: '#/components/schemas/Sheet'
      - $ref: '#/components/schemas/DefinedSheet'
      description: The sheet of whichever game was scored.
    HeartOptions:
      type: object
      properties:
        first_grinch:
          type: integer
          default: 1
          minimum: 1
          maximum: 6
          title: First Grinch
          description: The seat of the oldest player.
        bonus_counts_self:
          type: boolean
          default: true
          title: A card counts for its own bonus
          description: A bonus card of the suit that it names is one of the cards it needs.
        check_copies:
          type: boolean
          default: true
          title: Check copies
          description: Refuse a third copy of a card in a round. Turn off to keep a misdeal.
      additionalProperties: false
    RowsRequest:
      type: object
      properties:
        cards:
          type: array
          minItems: 5
          maxItems: 5
          items:
            type: string
            pattern: ^[WNOPwnop][1-6](\+(5|10)[WNOPwnop])?$
        options:
          $ref: '#/components/schemas/HeartOptions'
      required:
      - cards
      additionalProperties: false
    Rows:
      type: object
      properties:
        rows:
          type: object
          description: Without the bonus.
          additionalProperties:
            type: integer
        bonus:
          type: integer
          description: The same in every row.
        totals:
          type: object
          description: With the bonus.
          additionalProperties:
            type: integer
        lines:
          type: array
          description: One for each row, as it would stand on the sheet.
          items:
            $ref: '#/components/schemas/HeartLine'
      required:
      - bonus
      - lines
      - rows
      - totals
      additionalProperties: false
    BankAt:
      type: object
      properties:
        one_die:
          type: integer
        two_dice:
          type: integer
      required:
      - one_die
      - two_dice
      additionalProperties: false
      description: The least points at risk at which rolling on gains nothing on average.
    Odds:
      type: object
      properties:
        turn_mean:
          type: number
          description: Of a turn played for the most points, to six decimals.
        bank_at:
          $ref: '#/components/schemas/BankAt'
      required:
      - bank_at
      - turn_mean
      additionalProperties: false
    FairReading:
      type: object
      properties:
        clauses:
          type: array
          items:
            type: string
        reveal:
          type:
          - string
          - 'null'
        needs_market:
          type: boolean
        names:
          type: array
          items:
            type: string
        scored_as:
          type: string
          description: Give the card this, to choose it.
      required:
      - clauses
      - names
      - needs_market
      - reveal
      - scored_as
      additionalProperties: false
    EffectReading:
      type: object
      properties:
        clauses:
          type: array
          items:
            type: string
        reveal:
          type:
          - string
          - 'null'
        needs_market:
          type: boolean
        names:
          type: array
          items:
            type: string
      required:
      - clauses
      - names
      - needs_market
      - reveal
      additionalProperties: false
    KnownEffect:
      type: object
      properties:
        effect:
          type: string
          description: A card's `scored_as`, or its `effect`.
        readings:
          type: array
          description: To choose from, if it has several.
          items:
            $ref: '#/components/schemas/FairReading'
        reading:
          description: 'Null if it cannot be read: the card needs `scored_as` or `effect_points`.'
          anyOf:
          - $ref: '#/components/schemas/EffectReading'
          - type: 'null'
      required:
      - effect
      - reading
      additionalProperties: false
    KnownCards:
      type: object
      properties:
        cards:
          type: array
          description: One for each name.
          items:
            $ref: '#/components/schemas/Card'
        leaders:
          type: array
          description: One for each name.
          items:
            $ref: '#/components/schemas/Leader'
        effects:
          type: array
          description: Their effects, read in advance for use offline.
          items:
            $ref: '#/components/schemas/KnownEffect'
        waiting:
          type: array
          description: Names that the library does not have yet.
          items:
            type: string
        differing:
          type: array
          description: Names that were typed here otherwise than the library has them.
          items:
            type: string
      required:
      - cards
      - differing
      - effects
      - leaders
      - waiting
      additionalProperties: false
    Effect:
      type: object
      properties:
        effect:
          type: string
          maxLength: 500
        scored_as:
          type: string
          minLength: 1
          maxLength: 1500
          description: A wording to score in place of `effect`, such as one of its `readings`.
      required:
      - effect
      additionalProperties: false
    CardCount:
      type: object
      properties:
        cards:
          type: integer
        leaders:
          type: integer
      required:
      - cards
      - leaders
      additionalProperties: false
    PrintedCard:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        base:
          type: integer
          minimum: -1000000
          maximum: 1000000
        alignment:
          type: string
          enum:
          - good
          - evil
          - neutral
        type:
          type: string
          enum:
          - hero
          - item
          - weapon
          - beast
          - relic
        effect:
          type:
          - string
          - 'null'
          maxLength: 500
        scored_as:
          type: string
          minLength: 1
          maxLength: 1500
          description: A wording to score in place of `effect`, such as one of its `readings`.
        effect_points:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: Stands in for the effect, at every table.
        made_up:
          type: boolean
          description: Such a card never enters the library.
      required:
      - name
      additionalProperties: false
      description: A Game Card, or a Leader, which has no base, alignment or type.
    LibraryCard:
      type: object
      properties:
        id:
          type: string
        readable:
          type: boolean
        in_library:
          type: boolean
        card:
          $ref: '#/components/schemas/PrintedCard'
      required:
      - card
      - id
      - in_library
      - readable
      additionalProperties: false
    TypedCard:
      type: object
      properties:
        id:
          type: string
        readable:
          type: boolean
        disputed:
          type: boolean
        namesake:
          type:
          - string
          - 'null'
        rivals:
          type: array
          items:
            type: string
        chosen:
          type: boolean
        tournament:
          type:
          - string
          - 'null'
        event:
          type:
          - string
          - 'null'
        round:
          type:
          - integer
          - 'null'
        table:
          type:
          - integer
          - 'null'
        card:
          $ref: '#/components/schemas/PrintedCard'
      required:
      - card
      - chosen
      - disputed
      - event
      - id
      - namesake
      - readable
      - rivals
      - round
      - table
      - tournament
      additionalProperties: false
    Library:
      type: object
      properties:
        known:
          $ref: '#/components/schemas/CardCount'
        box:
          $ref: '#/components/schemas/CardCount'
        cards:
          type: array
          description: Leaders, then Game Cards, by name.
          items:
            $ref: '#/components/schemas/LibraryCard'
        typed:
          type: array
          description: 'What waits for this key: its event''s, the lone matches'' for home, all for the
            admin.'
          items:
            $ref: '#/components/schemas/TypedCard'
      required:
      - box
      - cards
      - known
      - typed
      additionalProperties: false
    ImportedCard:
      type: object
      properties:
        readable:
          type: boolean
        id:
          type:
          - string
          - 'null'
        card:
          $ref: '#/components/schemas/PrintedCard'
        outcome:
          type: string
          enum:
          - added
          - unchanged
          - differs
          - replaced
          - made_up
        before:
          description: The library's version, where it differs.
          anyOf:
          - $ref: '#/components/schemas/PrintedCard'
          - type: 'null'
      required:
      - before
      - card
      - id
      - outcome
      - readable
      additionalProperties: false
    CardImport:
      type: object
      properties:
        cards:
          type: array
          items:
            $ref: '#/components/schemas/ImportedCard'
      required:
      - cards
      additionalProperties: false
    SeatScore:
      type: object
      properties:
        total:
          type: integer
        place:
          type:
          - integer
          - 'null'
      required:
      - place
      - total
      additionalProperties: false
    MatchScore:
      type: object
      properties:
        status:
          type: string
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatScore'
      required:
      - seats
      - status
      additionalProperties: false
    Obstacle:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
      required:
      - code
      - detail
      additionalProperties: false
    Rescoring:
      type: object
      properties:
        match:
          type: string
        names:
          type: array
          items:
            type: string
        created_at:
          type: string
        event:
          type:
          - string
          - 'null'
        round:
          type:
          - integer
          - 'null'
        table:
          type:
          - integer
          - 'null'
        before:
          $ref: '#/components/schemas/MatchScore'
        after:
          anyOf:
          - $ref: '#/components/schemas/MatchScore'
          - type: 'null'
        obstacle:
          anyOf:
          - $ref: '#/components/schemas/Obstacle'
          - type: 'null'
      required:
      - after
      - before
      - created_at
      - event
      - match
      - names
      - obstacle
      - round
      - table
      additionalProperties: false
    Rescorings:
      type: object
      properties:
        matches:
          type: array
          items:
            $ref: '#/components/schemas/Rescoring'
      required:
      - matches
      additionalProperties: false
    MatchesToRescore:
      type: object
      properties:
        matches:
          type: array
          minItems: 1
          maxItems: 10000
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
      required:
      - matches
      additionalProperties: false
    NotRescored:
      type: object
      properties:
        match:
          type: string
        code:
          type: string
        detail:
          type: string
      required:
      - code
      - detail
      - match
      additionalProperties: false
    Rescore:
      type: object
      properties:
        rescored:
          type: array
          items:
            type: string
        refused:
          type: array
          items:
            $ref: '#/components/schemas/NotRescored'
      required:
      - refused
      - rescored
      additionalProperties: false
    NewMatch:
      type: object
      properties:
        people:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 16
          description: 'In a lone match: for each of the players, a person''s id or null.'
          items:
            type:
            - string
            - 'null'
            pattern: ^[A-Za-z0-9_-]{1,64}$
        played_at:
          type:
          - string
          - 'null'
          description: A lone match's day or time, if not that of its start.
        notes:
          type:
          - string
          - 'null'
          maxLength: 500
        game:
          type: string
          description: An id from `GET /games`.
          examples:
          - grow-your-heart
          - grinch-dice
          - grove
          - points
        game_version:
          type:
          - integer
          - string
          description: A defined game's version, by number or by digest. The latest if left out.
        players:
          type: array
          minItems: 1
          maxItems: 16
          items:
            type: string
            minLength: 1
            maxLength: 100
        options:
          type: object
          description: 'The game''s: one of HeartOptions, DiceOptions, GroveOptions, PointsOptions, or
            a definition''s. Every game takes a `title`.'
          additionalProperties: {}
        created_at:
          type: string
          format: date-time
          description: When it began, if that was before now. A date alone is its midnight in UTC.
      required:
      - game
      - players
      additionalProperties: false
    StartedMatch:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        epoch:
          type: string
        revision:
          type: integer
        rules_version:
          type: integer
        players:
          type: array
          items:
            type: string
        names:
          type: array
          items:
            type: string
        created_at:
          type: string
        tournament:
          type:
          - string
          - 'null'
        event:
          type:
          - string
          - 'null'
        round:
          type:
          - integer
          - 'null'
        table:
          type:
          - integer
          - 'null'
        checked:
          type: boolean
        locked:
          type: boolean
        withdrawn:
          type: boolean
        extra_seconds:
          type: integer
        sitting:
          type:
          - integer
          - 'null'
        people:
          type: array
          items:
            type:
            - string
            - 'null'
        played_at:
          type:
          - string
          - 'null'
        notes:
          type:
          - string
          - 'null'
        game_title:
          type: string
        game_version:
          type:
          - integer
          - 'null'
        game_digest:
          type:
          - string
          - 'null'
        room:
          type:
          - string
          - 'null'
        confirmed:
          type:
          - boolean
          - 'null'
        disputed:
          type: boolean
        agreed_by:
          type: array
          items:
            type: string
        disputed_by:
          type: array
          items:
            type: string
        winners_only:
          type: boolean
        options:
          type: object
          description: 'The game''s: one of HeartOptions, DiceOptions, GroveOptions, PointsOptions, or
            a definition''s. Every game takes a `title`.'
          additionalProperties: {}
        entries:
          type: array
          items:
            type: object
            anyOf:
            - $ref: '#/components/schemas/HandEntry'
            - $ref: '#/components/schemas/HandPointsEntry'
            - $ref: '#/components/schemas/TotalEntry'
            - $ref: '#/components/schemas/ForfeitEntry'
            - $ref: '#/components/schemas/TimeEntry'
            - $ref: '#/components/schemas/TurnEntry'
            - $ref: '#/components/schemas/TurnPointsEntry'
            - $ref: '#/components/schemas/PartyEntry'
            - $ref: '#/components/schemas/QuickPartyEntry'
            - $ref: '#/components/schemas/MarketEntry'
            - $ref: '#/components/schemas/TiebreakEntry'
            - $ref: '#/components/schemas/QuickTiebreakEntry'
            - $ref: '#/components/schemas/GroveTimeEntry'
            - $ref: '#/components/schemas/ScoresEntry'
            additionalProperties: {}
        sheet:
          anyOf:
          - $ref: '#/components/schemas/HeartSheet'
          - $ref: '#/components/schemas/DiceSheet'
          - $ref: '#/components/schemas/GroveSheet'
          - $ref: '#/components/schemas/Sheet'
          - $ref: '#/components/schemas/DefinedSheet'
          description: The game's.
        key:
          type: string
        url:
          type: string
      required:
      - agreed_by
      - checked
      - confirmed
      - created_at
      - disputed
      - disputed_by
      - entries
      - epoch
      - event
      - extra_seconds
      - game
      - game_digest
      - game_title
      - game_version
      - id
      - key
      - locked
      - names
      - notes
      - options
      - people
      - played_at
      - players
      - revision
      - room
      - round
      - rules_version
      - sheet
      - sitting
      - table
      - tournament
      - url
      - winners_only
      - withdrawn
      additionalProperties: false
    Match:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        epoch:
          type: string
        revision:
          type: integer
        rules_version:
          type: integer
        players:
          type: array
          items:
            type: string
        names:
          type: array
          items:
            type: string
        created_at:
          type: string
        tournament:
          type:
          - string
          - 'null'
        event:
          type:
          - string
          - 'null'
        round:
          type:
          - integer
          - 'null'
        table:
          type:
          - integer
          - 'null'
        checked:
          type: boolean
        locked:
          type: boolean
        withdrawn:
          type: boolean
        extra_seconds:
          type: integer
        sitting:
          type:
          - integer
          - 'null'
        people:
          type: array
          items:
            type:
            - string
            - 'null'
        played_at:
          type:
          - string
          - 'null'
        notes:
          type:
          - string
          - 'null'
        game_title:
          type: string
        game_version:
          type:
          - integer
          - 'null'
        game_digest:
          type:
          - string
          - 'null'
        room:
          type:
          - string
          - 'null'
        confirmed:
          type:
          - boolean
          - 'null'
        disputed:
          type: boolean
        agreed_by:
          type: array
          items:
            type: string
        disputed_by:
          type: array
          items:
            type: string
        winners_only:
          type: boolean
        options:
          type: object
          description: 'The game''s: one of HeartOptions, DiceOptions, GroveOptions, PointsOptions, or
            a definition''s. Every game takes a `title`.'
          additionalProperties: {}
        entries:
          type: array
          items:
            type: object
            anyOf:
            - $ref: '#/components/schemas/HandEntry'
            - $ref: '#/components/schemas/HandPointsEntry'
            - $ref: '#/components/schemas/TotalEntry'
            - $ref: '#/components/schemas/ForfeitEntry'
            - $ref: '#/components/schemas/TimeEntry'
            - $ref: '#/components/schemas/TurnEntry'
            - $ref: '#/components/schemas/TurnPointsEntry'
            - $ref: '#/components/schemas/PartyEntry'
            - $ref: '#/components/schemas/QuickPartyEntry'
            - $ref: '#/components/schemas/MarketEntry'
            - $ref: '#/components/schemas/TiebreakEntry'
            - $ref: '#/components/schemas/QuickTiebreakEntry'
            - $ref: '#/components/schemas/GroveTimeEntry'
            - $ref: '#/components/schemas/ScoresEntry'
            additionalProperties: {}
        sheet:
          anyOf:
          - $ref: '#/components/schemas/HeartSheet'
          - $ref: '#/components/schemas/DiceSheet'
          - $ref: '#/components/schemas/GroveSheet'
          - $ref: '#/components/schemas/Sheet'
          - $ref: '#/components/schemas/DefinedSheet'
          description: The game's.
      required:
      - agreed_by
      - checked
      - confirmed
      - created_at
      - disputed
      - disputed_by
      - entries
      - epoch
      - event
      - extra_seconds
      - game
      - game_digest
      - game_title
      - game_version
      - id
      - locked
      - names
      - notes
      - options
      - people
      - played_at
      - players
      - revision
      - room
      - round
      - rules_version
      - sheet
      - sitting
      - table
      - tournament
      - winners_only
      - withdrawn
      additionalProperties: false
    LoneMatches:
      type: object
      properties:
        matches:
          type: array
          items:
            $ref: '#/components/schemas/Match'
        next:
          type:
          - string
          - 'null'
      required:
      - matches
      - next
      additionalProperties: false
    MatchEpochs:
      type: object
      properties:
        epochs:
          type: object
          additionalProperties:
            type: string
        deleted:
          type: array
          items:
            type: string
      required:
      - deleted
      - epochs
      additionalProperties: false
    Step:
      type: object
      properties:
        label:
          type: string
        round:
          type:
          - integer
          - 'null'
          description: Null for a step that is not a round, such as a card.
      required:
      - label
      - round
      additionalProperties: false
    Highlight:
      type: object
      properties:
        code:
          type: string
          description: Such as `best_hand` or `luck`.
        title:
          type: string
        points:
          type: number
        note:
          type: string
        signed:
          type: boolean
          description: Show the points with + or -.
        details:
          type: array
          items:
            type: string
      required:
      - code
      - details
      - note
      - points
      - signed
      - title
      additionalProperties: false
    BestHand:
      type: object
      properties:
        round:
          type: integer
        row:
          type: string
          enum:
          - wreaths
          - noises
          - ornaments
          - presents
          - rainbow
          - match
          - run
        points:
          type: integer
        cards:
          type:
          - array
          - 'null'
          description: Null if not entered.
          items:
            type: string
      required:
      - cards
      - points
      - round
      - row
      additionalProperties: false
      description: The first of a seat's highest-scoring hands, with its bonus.
    HeartSeatRecap:
      type: object
      properties:
        seat:
          type: integer
        total:
          type: integer
        place:
          type:
          - integer
          - 'null'
        forfeited:
          type: boolean
        race:
          type: array
          description: The total after each of `steps`, as far as this seat played.
          items:
            type: integer
        comeback:
          type:
          - integer
          - 'null'
          description: 'For a winner: the most points behind at the end of a round.'
        highlights:
          type: array
          description: What is known of the seat, in words for a page.
          items:
            $ref: '#/components/schemas/Highlight'
        best_hand:
          anyOf:
          - $ref: '#/components/schemas/BestHand'
          - type: 'null'
        best_total:
          type:
          - integer
          - 'null'
          description: The most that the hands that count could score with the best choice of rows. Null
            if any of them was entered as points.
        best_total_at_least:
          type:
          - integer
          - 'null'
          description: The same, with hands that were entered as points left in their rows. Null if all
            were.
        best_rows:
          type:
          - array
          - 'null'
          description: The rows that give `best_total`, one for each hand in round order.
          items:
            type: string
            enum:
            - wreaths
            - noises
            - ornaments
            - presents
            - rainbow
            - match
            - run
      required:
      - best_hand
      - best_rows
      - best_total
      - best_total_at_least
      - comeback
      - forfeited
      - highlights
      - place
      - race
      - seat
      - total
      additionalProperties: false
    DiceSeatRecap:
      type: object
      properties:
        seat:
          type: integer
        total:
          type: integer
        place:
          type:
          - integer
          - 'null'
        forfeited:
          type: boolean
        race:
          type: array
          description: The total after each of `steps`, as far as this seat played.
          items:
            type: integer
        comeback:
          type:
          - integer
          - 'null'
          description: 'For a winner: the most points behind at the end of a round.'
        highlights:
          type: array
          description: What is known of the seat, in words for a page.
          items:
            $ref: '#/components/schemas/Highlight'
        biggest_turn:
          type:
          - integer
          - 'null'
          description: The most points banked in one turn.
        biggest_turn_round:
          type:
          - integer
          - 'null'
          description: The first round in which that was banked.
        most_lost:
          type:
          - integer
          - 'null'
          description: The most points lost in one bust. Null unless every roll was entered.
        most_lost_round:
          type:
          - integer
          - 'null'
          description: The first round in which that was lost.
        luck:
          type:
          - number
          - 'null'
          description: Points that the rolls gave beyond their averages. Its mean is 0 for any way of
            playing. Null unless every roll was entered.
      required:
      - biggest_turn
      - biggest_turn_round
      - comeback
      - forfeited
      - highlights
      - luck
      - most_lost
      - most_lost_round
      - place
      - race
      - seat
      - total
      additionalProperties: false
    BestCard:
      type: object
      properties:
        number:
          type: integer
          description: Its place in the Party, from 1.
        name:
          type:
          - string
          - 'null'
          description: Null if not entered.
        points:
          type: integer
      required:
      - name
      - number
      - points
      additionalProperties: false
      description: 'The first of the Game Cards that earned most: base score and effect together.'
    GroveSeatRecap:
      type: object
      properties:
        seat:
          type: integer
        total:
          type: integer
        place:
          type:
          - integer
          - 'null'
        forfeited:
          type: boolean
        race:
          type: array
          description: The total after each of `steps`, as far as this seat played.
          items:
            type: integer
        comeback:
          type:
          - integer
          - 'null'
          description: 'For a winner: the most points behind at the end of a round.'
        highlights:
          type: array
          description: What is known of the seat, in words for a page.
          items:
            $ref: '#/components/schemas/Highlight'
        best_card:
          anyOf:
          - $ref: '#/components/schemas/BestCard'
          - type: 'null'
        cost_by_others:
          type:
          - integer
          - 'null'
          description: The points that effects lost, against the same Party alone with the Market. Null
            if the players worked out any of its effects.
        gain_from_others:
          type:
          - integer
          - 'null'
          description: The points that effects gained, in the same comparison.
      required:
      - best_card
      - comeback
      - cost_by_others
      - forfeited
      - gain_from_others
      - highlights
      - place
      - race
      - seat
      - total
      additionalProperties: false
    SeatRecap:
      type: object
      properties:
        seat:
          type: integer
        total:
          type: integer
        place:
          type:
          - integer
          - 'null'
        forfeited:
          type: boolean
        race:
          type: array
          description: The total after each of `steps`, as far as this seat played.
          items:
            type: integer
        comeback:
          type:
          - integer
          - 'null'
          description: 'For a winner: the most points behind at the end of a round.'
        highlights:
          type: array
          description: What is known of the seat, in words for a page.
          items:
            $ref: '#/components/schemas/Highlight'
      required:
      - comeback
      - forfeited
      - highlights
      - place
      - race
      - seat
      - total
      additionalProperties: false
    Recap:
      type: object
      properties:
        game:
          type: string
          description: The game's id.
        steps:
          type: array
          description: Of the race. A single one where only totals are known.
          items:
            $ref: '#/components/schemas/Step'
        seats:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/HeartSeatRecap'
            - $ref: '#/components/schemas/DiceSeatRecap'
            - $ref: '#/components/schemas/GroveSeatRecap'
            - $ref: '#/components/schemas/SeatRecap'
            description: In seat order. Games add fields.
      required:
      - game
      - seats
      - steps
      additionalProperties: false
    Marks:
      type: object
      properties:
        people:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 16
          description: 'In a lone match: for each of the players, a person''s id or null.'
          items:
            type:
            - string
            - 'null'
            pattern: ^[A-Za-z0-9_-]{1,64}$
        played_at:
          type:
          - string
          - 'null'
          description: A lone match's day or time, if not that of its start.
        notes:
          type:
          - string
          - 'null'
          maxLength: 500
        checked:
          type: boolean
          description: Compared with the signed paper. Locks the table out.
        extra_seconds:
          type: integer
          minimum: 0
          maximum: 86400
      additionalProperties: false
    PlayerTag:
      type: object
      properties:
        id:
          type: string
        number:
          type: integer
        name:
          type: string
        label:
          type: string
      required:
      - id
      - label
      - name
      - number
      additionalProperties: false
    RankMove:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PlayerTag'
        before:
          type: integer
        after:
          type: integer
      required:
      - after
      - before
      - player
      additionalProperties: false
    CutDifference:
      type: object
      properties:
        round:
          type: integer
        would_enter:
          type: array
          items:
            $ref: '#/components/schemas/PlayerTag'
        would_leave:
          type: array
          items:
            $ref: '#/components/schemas/PlayerTag'
        would_tie:
          type: array
          items:
            $ref: '#/components/schemas/PlayerTag'
      required:
      - round
      - would_enter
      - would_leave
      - would_tie
      additionalProperties: false
    Impact:
      type: object
      properties:
        ranks:
          type: array
          items:
            $ref: '#/components/schemas/RankMove'
        cut_differs:
          type: boolean
        cut:
          anyOf:
          - $ref: '#/components/schemas/CutDifference'
          - type: 'null'
      required:
      - cut
      - cut_differs
      - ranks
      additionalProperties: false
    SavedMatch:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        epoch:
          type: string
        revision:
          type: integer
        rules_version:
          type: integer
        players:
          type: array
          items:
            type: string
        names:
          type: array
          items:
            type: string
        created_at:
          type: string
        tournament:
          type:
          - string
          - 'null'
        event:
          type:
          - string
          - 'null'
        round:
          type:
          - integer
          - 'null'
        table:
          type:
          - integer
          - 'null'
        checked:
          type: boolean
        locked:
          type: boolean
        withdrawn:
          type: boolean
        extra_seconds:
          type: integer
        sitting:
          type:
          - integer
          - 'null'
        people:
          type: array
          items:
            type:
            - string
            - 'null'
        played_at:
          type:
          - string
          - 'null'
        notes:
          type:
          - string
          - 'null'
        game_title:
          type: string
        game_version:
          type:
          - integer
          - 'null'
        game_digest:
          type:
          - string
          - 'null'
        room:
          type:
          - string
          - 'null'
        confirmed:
          type:
          - boolean
          - 'null'
        disputed:
          type: boolean
        agreed_by:
          type: array
          items:
            type: string
        disputed_by:
          type: array
          items:
            type: string
        winners_only:
          type: boolean
        options:
          type: object
          description: 'The game''s: one of HeartOptions, DiceOptions, GroveOptions, PointsOptions, or
            a definition''s. Every game takes a `title`.'
          additionalProperties: {}
        entries:
          type: array
          items:
            type: object
            anyOf:
            - $ref: '#/components/schemas/HandEntry'
            - $ref: '#/components/schemas/HandPointsEntry'
            - $ref: '#/components/schemas/TotalEntry'
            - $ref: '#/components/schemas/ForfeitEntry'
            - $ref: '#/components/schemas/TimeEntry'
            - $ref: '#/components/schemas/TurnEntry'
            - $ref: '#/components/schemas/TurnPointsEntry'
            - $ref: '#/components/schemas/PartyEntry'
            - $ref: '#/components/schemas/QuickPartyEntry'
            - $ref: '#/components/schemas/MarketEntry'
            - $ref: '#/components/schemas/TiebreakEntry'
            - $ref: '#/components/schemas/QuickTiebreakEntry'
            - $ref: '#/components/schemas/GroveTimeEntry'
            - $ref: '#/components/schemas/ScoresEntry'
            additionalProperties: {}
        sheet:
          anyOf:
          - $ref: '#/components/schemas/HeartSheet'
          - $ref: '#/components/schemas/DiceSheet'
          - $ref: '#/components/schemas/GroveSheet'
          - $ref: '#/components/schemas/Sheet'
          - $ref: '#/components/schemas/DefinedSheet'
          - type: 'null'
          description: The game's.
        impact:
          $ref: '#/components/schemas/Impact'
      required:
      - agreed_by
      - checked
      - confirmed
      - created_at
      - disputed
      - disputed_by
      - entries
      - epoch
      - event
      - extra_seconds
      - game
      - game_digest
      - game_title
      - game_version
      - id
      - locked
      - names
      - notes
      - options
      - people
      - played_at
      - players
      - revision
      - room
      - round
      - rules_version
      - sheet
      - sitting
      - table
      - tournament
      - winners_only
      - withdrawn
      additionalProperties: false
    NewChange:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        add:
          type: array
          minItems: 0
          maxItems: 2000
          items:
            type: object
            anyOf:
            - $ref: '#/components/schemas/HandEntry'
            - $ref: '#/components/schemas/HandPointsEntry'
            - $ref: '#/components/schemas/TotalEntry'
            - $ref: '#/components/schemas/ForfeitEntry'
            - $ref: '#/components/schemas/TimeEntry'
            - $ref: '#/components/schemas/TurnEntry'
            - $ref: '#/components/schemas/TurnPointsEntry'
            - $ref: '#/components/schemas/PartyEntry'
            - $ref: '#/components/schemas/QuickPartyEntry'
            - $ref: '#/components/schemas/MarketEntry'
            - $ref: '#/components/schemas/TiebreakEntry'
            - $ref: '#/components/schemas/QuickTiebreakEntry'
            - $ref: '#/components/schemas/GroveTimeEntry'
            - $ref: '#/components/schemas/ScoresEntry'
            additionalProperties: {}
        remove:
          type: array
          minItems: 0
          maxItems: 2000
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
        options:
          type: object
          description: 'The game''s: one of HeartOptions, DiceOptions, GroveOptions, PointsOptions, or
            a definition''s. Every game takes a `title`.'
          additionalProperties: {}
        game_version:
          type:
          - integer
          - string
          description: A defined game's version, by number or by digest. The match moves to it, and all
            its entries are scored again.
        players:
          type: array
          minItems: 1
          maxItems: 16
          items:
            type: string
            minLength: 1
            maxLength: 100
        players_before:
          type: array
          minItems: 1
          maxItems: 16
          items:
            type: string
            minLength: 1
            maxLength: 100
        reason:
          type:
          - string
          - 'null'
          maxLength: 500
        undoes:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The change that this one takes back. An unknown id is dropped.
      additionalProperties: false
    Change:
      type: object
      properties:
        id:
          type: string
        revision:
          type: integer
        at:
          type: string
        role:
          type: string
        by:
          type:
          - string
          - 'null'
        reason:
          type:
          - string
          - 'null'
        remove:
          type: array
          items:
            type: string
        options:
          type:
          - object
          - 'null'
          additionalProperties: {}
        players:
          type:
          - array
          - 'null'
          items:
            type: string
        players_before:
          type:
          - array
          - 'null'
          items:
            type: string
        options_before:
          type:
          - object
          - 'null'
          additionalProperties: {}
        undoes:
          type:
          - string
          - 'null'
        game_digest:
          type:
          - string
          - 'null'
        game_digest_before:
          type:
          - string
          - 'null'
        add:
          type: array
          items:
            type: object
            anyOf:
            - $ref: '#/components/schemas/HandEntry'
            - $ref: '#/components/schemas/HandPointsEntry'
            - $ref: '#/components/schemas/TotalEntry'
            - $ref: '#/components/schemas/ForfeitEntry'
            - $ref: '#/components/schemas/TimeEntry'
            - $ref: '#/components/schemas/TurnEntry'
            - $ref: '#/components/schemas/TurnPointsEntry'
            - $ref: '#/components/schemas/PartyEntry'
            - $ref: '#/components/schemas/QuickPartyEntry'
            - $ref: '#/components/schemas/MarketEntry'
            - $ref: '#/components/schemas/TiebreakEntry'
            - $ref: '#/components/schemas/QuickTiebreakEntry'
            - $ref: '#/components/schemas/GroveTimeEntry'
            - $ref: '#/components/schemas/ScoresEntry'
            additionalProperties: {}
      required:
      - add
      - at
      - by
      - game_digest
      - game_digest_before
      - id
      - options
      - options_before
      - players
      - players_before
      - reason
      - remove
      - revision
      - role
      - undoes
      additionalProperties: false
    History:
      type: object
      properties:
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
      required:
      - changes
      additionalProperties: false
    MatchPage:
      type: object
      properties:
        matches:
          type: array
          items:
            $ref: '#/components/schemas/Match'
        cursor:
          type: string
        more:
          type: boolean
      required:
      - cursor
      - matches
      - more
      additionalProperties: false
    Scoring:
      type: object
      properties:
        points:
          anyOf:
          - type: string
            enum:
            - even
            - 5-3-2-1
            - wins
          - type: object
            minProperties: 1
            propertyNames:
              enum:
              - '2'
              - '3'
              - '4'
              - '5'
              - '6'
              - '7'
              - '8'
            additionalProperties:
              type: array
              items:
                type: number
          description: A system's name, or the points by place for each table size.
        tiebreaks:
          type: array
          minItems: 0
          maxItems: 6
          items:
            type: string
            enum:
            - wins
            - share
            - opponents
            - score
            - places
            - head_to_head
        bye:
          type: string
          enum:
          - win
          - average
          - none
        best_of:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 50
        teams:
          type:
          - string
          - integer
          description: '`mean` of those who played (if left out), `sum`, or N: the sum of the best N.'
      additionalProperties: false
    SignUp:
      type: object
      properties:
        places:
          type: integer
          minimum: 1
          maximum: 10000
          description: For all active players.
        approve:
          type: boolean
          default: false
          description: All wait until they are made active.
      required:
      - places
      additionalProperties: false
    Room:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        first_table:
          type: integer
          minimum: 1
          maximum: 10000
        tables:
          type: integer
          minimum: 1
          maximum: 5000
      required:
      - first_table
      - name
      - tables
      additionalProperties: false
    OfferedGame:
      type: object
      properties:
        table_size:
          type: integer
          minimum: 2
          maximum: 8
          description: 4 if left out.
        min_table_size:
          type: integer
          minimum: 2
          maximum: 8
          description: The game's if left out.
        options:
          type: object
          description: 'The game''s: one of HeartOptions, DiceOptions, GroveOptions, PointsOptions, or
            a definition''s. Every game takes a `title`.'
          additionalProperties: {}
        game:
          type: string
          description: An id from `GET /games`.
          examples:
          - grow-your-heart
          - grinch-dice
          - grove
          - points
        copies:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'None: enough.'
      required:
      - game
      additionalProperties: false
    RoundPlan:
      type: object
      properties:
        table_size:
          type: integer
          minimum: 2
          maximum: 8
          description: 4 if left out.
        min_table_size:
          type: integer
          minimum: 2
          maximum: 8
          description: The game's if left out.
        options:
          type: object
          description: 'The game''s: one of HeartOptions, DiceOptions, GroveOptions, PointsOptions, or
            a definition''s. Every game takes a `title`.'
          additionalProperties: {}
        game:
          type: string
          description: An id from `GET /games`.
          examples:
          - grow-your-heart
          - grinch-dice
          - grove
          - points
        games:
          type: array
          minItems: 1
          maxItems: 20
          items:
            $ref: '#/components/schemas/OfferedGame'
        seating:
          type: string
          enum:
          - rotation
          - swiss
          - random
          - cut
          - open
          description: rotation if left out.
        advance:
          type: integer
          minimum: 2
          maximum: 10000
          description: The table size if left out.
        bracket:
          type: boolean
          description: 'Of a cut: fixed paths from the cut before, not reseeding.'
        third_place:
          type: boolean
          description: 'Of the final: the best of those knocked out play too.'
        minutes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1440
          description: Sets the timer.
        number:
          type: integer
          minimum: 1
          maximum: 50
          description: In answers; ignored when sent.
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: In answers, such as Final; ignored when sent.
        status:
          type: string
          enum:
          - planned
          - seated
          - playing
          - finished
          description: In answers; ignored when sent.
      additionalProperties: false
      description: A round has one `game`, or several `games` side by side. Open play needs neither.
    NewTournament:
      type: object
      properties:
        public_names:
          type: string
          enum:
          - full
          - initial
          - number
          description: 'For all but staff: whole, with an initial, or as Player 12.'
        public_ranks:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
          description: 'The last rank that all but staff see, ties included. None: every rank.'
        scoring:
          $ref: '#/components/schemas/Scoring'
        standings_hidden:
          type: boolean
        check_in:
          type: boolean
          description: Seat only those who are checked in.
        groups_first:
          type: boolean
          description: Keep groups apart even at the cost of repeats.
        divisions_apart:
          type: boolean
          description: Each division sits by itself, with its own cuts.
        tablets:
          type:
          - string
          - 'null'
          enum:
          - each
          - shared
          - paper
          - null
          description: One on each table, shared ones, or none. Only the desk's advice follows it.
        language:
          type:
          - string
          - 'null'
          pattern: ^[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,2}$(?!\n)
          description: 'Of printouts and the projector, such as de or es-MX. None: English.'
        sign_up:
          description: 'None: it is closed.'
          anyOf:
          - $ref: '#/components/schemas/SignUp'
          - type: 'null'
        confirm_results:
          type: boolean
          description: A result holds up the next round until it is agreed.
        rooms:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 100
          description: Every round fills them in order.
          items:
            $ref: '#/components/schemas/Room'
        signature_lines:
          type: boolean
          description: False leaves them off the event's pads.
        date:
          type:
          - string
          - 'null'
          format: date
          description: 'When it is played. None: the day it was made.'
        name:
          type: string
          minLength: 1
          maxLength: 100
        rounds:
          type: array
          minItems: 1
          maxItems: 50
          items:
            $ref: '#/components/schemas/RoundPlan'
        seed:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
      required:
      - name
      - rounds
      additionalProperties: false
    CreatedTournament:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        epoch:
          type: string
        seed:
          type:
          - integer
          - 'null'
        standings_hidden:
          type: boolean
        closed:
          type: boolean
        check_in:
          type: boolean
        groups_first:
          type: boolean
        divisions_apart:
          type: boolean
        created_at:
          type: string
        date:
          type:
          - string
          - 'null'
        public_names:
          type: string
        public_ranks:
          type:
          - integer
          - 'null'
        signature_lines:
          type: boolean
        confirm_results:
          type: boolean
        language:
          type:
          - string
          - 'null'
        scoring:
          $ref: '#/components/schemas/Scoring'
        tablets:
          type:
          - string
          - 'null'
          enum:
          - each
          - shared
          - paper
          - null
          description: One on each table, shared ones, or none. Only the desk's advice follows it.
        sign_up:
          anyOf:
          - $ref: '#/components/schemas/SignUp'
          - type: 'null'
        rooms:
          type: array
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/Room'
        rounds:
          type: array
          minItems: 1
          items:
            $ref: '#/components/schemas/RoundPlan'
        key:
          type: string
          description: The organiser's.
        url:
          type: string
      required:
      - check_in
      - closed
      - confirm_results
      - created_at
      - date
      - divisions_apart
      - epoch
      - groups_first
      - id
      - key
      - language
      - name
      - public_names
      - public_ranks
      - rooms
      - rounds
      - scoring
      - seed
      - sign_up
      - signature_lines
      - standings_hidden
      - tablets
      - url
      additionalProperties: false
    TournamentSummary:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        closed:
          type: boolean
        players:
          type: integer
        created_at:
          type: string
        date:
          type:
          - string
          - 'null'
      required:
      - closed
      - created_at
      - date
      - id
      - name
      - players
      additionalProperties: false
    Tournaments:
      type: object
      properties:
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
      required:
      - tournaments
      additionalProperties: false
    Tournament:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        epoch:
          type: string
        seed:
          type:
          - integer
          - 'null'
        standings_hidden:
          type: boolean
        closed:
          type: boolean
        check_in:
          type: boolean
        groups_first:
          type: boolean
        divisions_apart:
          type: boolean
        created_at:
          type: string
        date:
          type:
          - string
          - 'null'
        public_names:
          type: string
        public_ranks:
          type:
          - integer
          - 'null'
        signature_lines:
          type: boolean
        confirm_results:
          type: boolean
        language:
          type:
          - string
          - 'null'
        scoring:
          $ref: '#/components/schemas/Scoring'
        tablets:
          type:
          - string
          - 'null'
          enum:
          - each
          - shared
          - paper
          - null
          description: One on each table, shared ones, or none. Only the desk's advice follows it.
        sign_up:
          anyOf:
          - $ref: '#/components/schemas/SignUp'
          - type: 'null'
        rooms:
          type: array
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/Room'
        rounds:
          type: array
          minItems: 1
          items:
            $ref: '#/components/schemas/RoundPlan'
      required:
      - check_in
      - closed
      - confirm_results
      - created_at
      - date
      - divisions_apart
      - epoch
      - groups_first
      - id
      - language
      - name
      - public_names
      - public_ranks
      - rooms
      - rounds
      - scoring
      - seed
      - sign_up
      - signature_lines
      - standings_hidden
      - tablets
      additionalProperties: false
    TournamentEdits:
      type: object
      properties:
        public_names:
          type: string
          enum:
          - full
          - initial
          - number
          description: 'For all but staff: whole, with an initial, or as Player 12.'
        public_ranks:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
          description: 'The last rank that all but staff see, ties included. None: every rank.'
        scoring:
          $ref: '#/components/schemas/Scoring'
        standings_hidden:
          type: boolean
        check_in:
          type: boolean
          description: Seat only those who are checked in.
        groups_first:
          type: boolean
          description: Keep groups apart even at the cost of repeats.
        divisions_apart:
          type: boolean
          description: Each division sits by itself, with its own cuts.
        tablets:
          type:
          - string
          - 'null'
          enum:
          - each
          - shared
          - paper
          - null
          description: One on each table, shared ones, or none. Only the desk's advice follows it.
        language:
          type:
          - string
          - 'null'
          pattern: ^[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,2}$(?!\n)
          description: 'Of printouts and the projector, such as de or es-MX. None: English.'
        sign_up:
          description: 'None: it is closed.'
          anyOf:
          - $ref: '#/components/schemas/SignUp'
          - type: 'null'
        confirm_results:
          type: boolean
          description: A result holds up the next round until it is agreed.
        rooms:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 100
          description: Every round fills them in order.
          items:
            $ref: '#/components/schemas/Room'
        signature_lines:
          type: boolean
          description: False leaves them off the event's pads.
        date:
          type:
          - string
          - 'null'
          format: date
          description: 'When it is played. None: the day it was made.'
        name:
          type: string
          minLength: 1
          maxLength: 100
        rounds:
          type: array
          minItems: 1
          maxItems: 50
          description: The whole list, with started rounds unchanged.
          items:
            $ref: '#/components/schemas/RoundPlan'
        closed:
          type: boolean
        force:
          type: boolean
          description: Close even though some matches are open.
      additionalProperties: false
    Log:
      type: object
      properties:
        at:
          type: string
        role:
          type: string
        action:
          type: string
        detail:
          type: string
        by:
          type:
          - string
          - 'null'
      required:
      - action
      - at
      - by
      - detail
      - role
      additionalProperties: false
    LogLines:
      type: object
      properties:
        log:
          type: array
          items:
            $ref: '#/components/schemas/Log'
      required:
      - log
      additionalProperties: false
    Player:
      type: object
      properties:
        id:
          type: string
        number:
          type: integer
        name:
          type: string
        label:
          type: string
        active:
          type: boolean
        checked_in:
          type: boolean
        division:
          type:
          - string
          - 'null'
        disqualified:
          type: boolean
        team:
          type:
          - string
          - 'null'
        waiting:
          type: boolean
        external_id:
          type:
          - string
          - 'null'
        group:
          type:
          - string
          - 'null'
        fixed_table:
          type:
          - integer
          - 'null'
        seeding:
          type:
          - number
          - 'null'
        person:
          type:
          - string
          - 'null'
      required:
      - active
      - checked_in
      - disqualified
      - division
      - id
      - label
      - name
      - number
      - team
      - waiting
      additionalProperties: false
    Players:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required:
      - players
      additionalProperties: false
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        active:
          type: boolean
          description: False drops the player; true reinstates them.
        checked_in:
          type: boolean
        external_id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
        group:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
        team:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A house, club or family that is ranked.
        division:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
        fixed_table:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
        seeding:
          type:
          - number
          - 'null'
          minimum: -1000000.0
          maximum: 1000000.0
          description: Lower first. It orders round 1.
        person:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Who they are, from `GET /people`.
      required:
      - name
      additionalProperties: false
    NewPlayers:
      type: object
      properties:
        players:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            $ref: '#/components/schemas/NewPlayer'
      required:
      - players
      additionalProperties: false
    PlayerEdits:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        active:
          type: boolean
          description: False drops the player; true reinstates them.
        checked_in:
          type: boolean
        external_id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
        group:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
        team:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A house, club or family that is ranked.
        division:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
        fixed_table:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
        seeding:
          type:
          - number
          - 'null'
          minimum: -1000000.0
          maximum: 1000000.0
          description: Lower first. It orders round 1.
        person:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Who they are, from `GET /people`.
        disqualified:
          type: boolean
          description: True drops the player and ranks them last; false takes it back.
        reason:
          type: string
          maxLength: 500
          description: Logged with a drop or a disqualification.
      additionalProperties: false
    NewSignUp:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
      required:
      - name
      additionalProperties: false
    SignedUp:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PlayerTag'
        key:
          type: string
        waiting:
          type: boolean
          description: They have no place yet, and are not seated until they have.
        url:
          type: string
      required:
      - key
      - player
      - url
      - waiting
      additionalProperties: false
    Key:
      type: object
      properties:
        id:
          type: string
        role:
          type: string
        key:
          type: string
        name:
          type:
          - string
          - 'null'
        table:
          type:
          - integer
          - 'null'
        seen_at:
          type:
          - string
          - 'null'
        can:
          type:
          - array
          - 'null'
          items:
            type: string
        room:
          type:
          - string
          - 'null'
        player:
          type:
          - string
          - 'null'
        url:
          type: string
      required:
      - can
      - id
      - key
      - name
      - player
      - role
      - room
      - seen_at
      - table
      - url
      additionalProperties: false
    Timer:
      type: object
      properties:
        seconds:
          type: integer
        ends_at:
          type:
          - string
          - 'null'
      required:
      - ends_at
      - seconds
      additionalProperties: false
    Announcement:
      type: object
      properties:
        id:
          type: string
        text:
          type: string
        room:
          type:
          - string
          - 'null'
        created_at:
          type: string
      required:
      - created_at
      - id
      - room
      - text
      additionalProperties: false
    SeatNow:
      type: object
      properties:
        event:
          type: string
        closed:
          type: boolean
        epoch:
          type: string
        player:
          $ref: '#/components/schemas/PlayerTag'
        active:
          type: boolean
        waiting:
          type:
          - integer
          - 'null'
        awaits_check_in:
          type: boolean
        round:
          type:
          - integer
          - 'null'
        round_name:
          type:
          - string
          - 'null'
        last_round:
          type: boolean
        bye:
          type: boolean
        table:
          type:
          - integer
          - 'null'
        match:
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
        reported:
          type: boolean
        timer:
          anyOf:
          - $ref: '#/components/schemas/Timer'
          - type: 'null'
        extra_seconds:
          type: integer
        announcements:
          type: array
          items:
            $ref: '#/components/schemas/Announcement'
      required:
      - active
      - announcements
      - awaits_check_in
      - bye
      - closed
      - epoch
      - event
      - extra_seconds
      - last_round
      - match
      - player
      - reported
      - round
      - round_name
      - table
      - timer
      - waiting
      additionalProperties: false
    Confirmation:
      type: object
      properties:
        revision:
          type: integer
          minimum: 0
          maximum: 10000
          description: The match's, as it was seen.
        agree:
          type: boolean
      required:
      - agree
      - revision
      additionalProperties: false
    Skipped:
      type: object
      properties:
        line:
          type: integer
        text:
          type: string
        reason:
          type: string
        code:
          type: string
        can_take:
          type: boolean
      required:
      - can_take
      - code
      - line
      - reason
      - text
      additionalProperties: false
    ListedPlayer:
      type: object
      properties:
        line:
          type: integer
        name:
          type: string
        external_id:
          type:
          - string
          - 'null'
        group:
          type:
          - string
          - 'null'
        division:
          type:
          - string
          - 'null'
        fixed_table:
          type:
          - integer
          - 'null'
        team:
          type:
          - string
          - 'null'
        seeding:
          type:
          - number
          - 'null'
      required:
      - division
      - external_id
      - fixed_table
      - group
      - line
      - name
      - seeding
      - team
      additionalProperties: false
    Roster:
      type: object
      properties:
        notes:
          type: array
          items:
            type: string
        encoding:
          type:
          - string
          - 'null'
        separator:
          type:
          - string
          - 'null'
        sheet:
          type:
          - string
          - 'null'
        sheets:
          type: array
          items:
            type: string
        header_line:
          type: integer
        headers:
          type: array
          items:
            type: string
        sample:
          type: array
          items:
            type: array
            items:
              type: string
        players:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Player'
            - $ref: '#/components/schemas/ListedPlayer'
            description: Those who were added; in a preview, those who would be.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/Skipped'
        columns:
          type: object
          additionalProperties:
            type: integer
      required:
      - columns
      - encoding
      - header_line
      - headers
      - notes
      - players
      - sample
      - separator
      - sheet
      - sheets
      - skipped
      additionalProperties: false
    SeatingWishes:
      type: object
      properties:
        through:
          type: array
          minItems: 0
          maxItems: 10000
          description: Of those tied at a cut, who goes on.
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
        lot:
          type: boolean
          description: Settle a tie at the cut by lot.
        tables:
          type: array
          minItems: 1
          maxItems: 10000
          description: Player ids by table and seat. Whoever else is not `absent` has a bye.
          items:
            type: array
            minItems: 1
            maxItems: 8
            items:
              type: string
              pattern: ^[A-Za-z0-9_-]{1,64}$
        games:
          type: array
          minItems: 1
          maxItems: 10000
          description: 'The game of each table: its id, or its title if the round offers it twice.'
          items:
            type: string
            minLength: 1
            maxLength: 100
        numbers:
          type: array
          minItems: 1
          maxItems: 10000
          description: 'The number of each table: 1, 2, 3…, or the rooms'', if left out.'
          items:
            type: integer
            minimum: 1
            maximum: 10000
        absent:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'With `tables`: who is left out, and gets no bye.'
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
        force:
          type: boolean
          description: Seat even though results are missing.
      additionalProperties: false
    Table:
      type: object
      properties:
        number:
          type: integer
        game:
          type: string
        options:
          type: object
          additionalProperties: {}
        match:
          type:
          - string
          - 'null'
        status:
          type:
          - string
          - 'null'
        checked:
          type: boolean
        extra_seconds:
          type: integer
        sitting:
          type:
          - integer
          - 'null'
        game_title:
          type: string
        game_version:
          type:
          - integer
          - 'null'
        game_digest:
          type:
          - string
          - 'null'
        confirmed:
          type:
          - boolean
          - 'null'
        disputed:
          type: boolean
        room:
          type:
          - string
          - 'null'
        third_place:
          type: boolean
        division:
          type:
          - string
          - 'null'
        players:
          type: array
          description: Ids, by seat.
          items:
            type: string
        names:
          type: array
          description: By seat, as they are shown.
          items:
            type: string
      required:
      - checked
      - confirmed
      - disputed
      - division
      - extra_seconds
      - game
      - game_digest
      - game_title
      - game_version
      - match
      - names
      - number
      - options
      - players
      - room
      - sitting
      - status
      - third_place
      additionalProperties: false
    Round:
      type: object
      properties:
        event:
          type: string
        number:
          type: integer
        name:
          type: string
        status:
          type: string
        seating:
          type: string
        compromises:
          type: array
          items:
            type: string
        stale:
          type: boolean
        timer:
          anyOf:
          - $ref: '#/components/schemas/Timer'
          - type: 'null'
        next_in_line:
          type: array
          items:
            $ref: '#/components/schemas/PlayerTag'
        seats_hidden:
          type: boolean
        ended:
          type: boolean
        absent:
          type: array
          items:
            type: string
        tables:
          type: array
          items:
            $ref: '#/components/schemas/Table'
        byes:
          type: array
          description: Player ids.
          items:
            type: string
        bye_names:
          type: array
          description: The same players, as they are shown.
          items:
            type: string
        seeds:
          type: array
          description: In a cut round, the ids of those who went through, best first. Hidden with the
            standings.
          items:
            type: string
      required:
      - absent
      - bye_names
      - byes
      - compromises
      - ended
      - event
      - name
      - next_in_line
      - number
      - seating
      - seats_hidden
      - seeds
      - stale
      - status
      - tables
      - timer
      additionalProperties: false
    SplitTable:
      type: object
      properties:
        game:
          type: string
        title:
          type: string
          description: Its `title` option, if the round offers the game twice.
        size:
          type: integer
      required:
      - game
      - size
      additionalProperties: false
    Split:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/SplitTable'
        players:
          type: integer
        byes:
          type: integer
        rounds_to_play_all:
          type: integer
      required:
      - byes
      - players
      - rounds_to_play_all
      - tables
      additionalProperties: false
    PlanRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 2
          maximum: 10000
        table_size:
          default: 4
          anyOf:
          - type: integer
            minimum: 2
            maximum: 8
          - type: array
            items:
              type: integer
              minimum: 2
              maximum: 8
          description: One for all the rounds, or one for each.
        min_table_size:
          type: integer
          default: 2
          minimum: 2
          maximum: 8
        rounds:
          type: integer
          minimum: 1
          maximum: 50
        seed:
          type: integer
          default: 1
          minimum: -9007199254740991
          maximum: 9007199254740991
      required:
      - players
      - rounds
      additionalProperties: false
    Plan:
      type: object
      properties:
        rounds:
          type: array
          description: Player numbers from 1, by round, table and seat.
          items:
            type: array
            items:
              type: array
              items:
                type: integer
        byes:
          type: array
          items:
            type: array
            items:
              type: integer
        repeats:
          type: integer
        lower_bound:
          type: integer
        optimal:
          type: boolean
          description: The bound is met.
        compromises:
          type: array
          items:
            type: string
      required:
      - byes
      - compromises
      - lower_bound
      - optimal
      - repeats
      - rounds
      additionalProperties: false
    SplitsRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 0
          maximum: 10000
        rounds:
          type: array
          minItems: 1
          maxItems: 50
          items:
            $ref: '#/components/schemas/RoundPlan'
      required:
      - players
      - rounds
      additionalProperties: false
    Splits:
      type: object
      properties:
        splits:
          type: array
          items:
            $ref: '#/components/schemas/Split'
      required:
      - splits
      additionalProperties: false
    Start:
      type: object
      properties:
        force:
          type: boolean
          description: Start even though earlier tables are still playing.
      additionalProperties: false
    Absentees:
      type: object
      properties:
        through:
          type: array
          minItems: 0
          maxItems: 10000
          description: Of those tied at a cut, who goes on.
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
        lot:
          type: boolean
          description: Settle a tie at the cut by lot.
        players:
          type: array
          minItems: 1
          maxItems: 10000
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
        drop:
          type: boolean
          default: true
          description: Leave them out of later rounds too.
      required:
      - players
      additionalProperties: false
    TimerSetting:
      type: object
      properties:
        running:
          type: boolean
        seconds:
          type: integer
          minimum: 0
          maximum: 86400
          description: What is left, if left out.
      required:
      - running
      additionalProperties: false
    Party:
      type: object
      properties:
        game:
          type: string
          description: An id from `GET /games`.
          examples:
          - grow-your-heart
          - grinch-dice
          - grove
          - points
        players:
          type: array
          minItems: 2
          maxItems: 8
          description: Ids, by seat.
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
        options:
          type: object
          description: 'The game''s: one of HeartOptions, DiceOptions, GroveOptions, PointsOptions, or
            a definition''s. Every game takes a `title`.'
          additionalProperties: {}
        number:
          type: integer
          minimum: 1
          maximum: 10000
          description: The lowest free table if left out.
      required:
      - game
      - players
      additionalProperties: false
    End:
      type: object
      properties:
        force:
          type: boolean
          description: End it although tables are still playing. They can finish.
      additionalProperties: false
    TableKey:
      type: object
      properties:
        number:
          type: integer
        id:
          type: string
          description: The key's, to replace it by.
        key:
          type: string
        url:
          type: string
        seen_at:
          type:
          - string
          - 'null'
          description: When its tablet last asked, to within 20 seconds.
        room:
          type:
          - string
          - 'null'
      required:
      - id
      - key
      - number
      - room
      - seen_at
      - url
      additionalProperties: false
    TableKeys:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableKey'
      required:
      - tables
      additionalProperties: false
    TableNow:
      type: object
      properties:
        number:
          type: integer
        event:
          type: string
        closed:
          type: boolean
        epoch:
          type: string
        round:
          type:
          - integer
          - 'null'
        round_name:
          type:
          - string
          - 'null'
        last_round:
          type: boolean
        timer:
          anyOf:
          - $ref: '#/components/schemas/Timer'
          - type: 'null'
        extra_seconds:
          type: integer
        room:
          type:
          - string
          - 'null'
        open_play:
          type: boolean
        announcements:
          type: array
          items:
            $ref: '#/components/schemas/Announcement'
        match:
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
      required:
      - announcements
      - closed
      - epoch
      - event
      - extra_seconds
      - last_round
      - match
      - number
      - open_play
      - room
      - round
      - round_name
      - timer
      additionalProperties: false
    Tiebreak:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        meaning:
          type: string
      required:
      - id
      - meaning
      - title
      additionalProperties: false
    RoundHeading:
      type: object
      properties:
        number:
          type: integer
        games:
          type: array
          items:
            type: string
        cut:
          type: boolean
        name:
          type: string
        titles:
          type: array
          items:
            type: string
        open:
          type: boolean
      required:
      - cut
      - games
      - name
      - number
      - open
      - titles
      additionalProperties: false
    CutResult:
      type: object
      properties:
        round:
          type: integer
        name:
          type: string
        total:
          type:
          - integer
          - 'null'
      required:
      - name
      - round
      - total
      additionalProperties: false
    Adjustment:
      type: object
      properties:
        id:
          type: string
        player:
          type:
          - string
          - 'null'
        points:
          type: number
        reason:
          type:
          - string
          - 'null'
        round:
          type:
          - integer
          - 'null'
        team:
          type:
          - string
          - 'null'
        private:
          type: boolean
      required:
      - id
      - player
      - points
      - private
      - reason
      - round
      - team
      additionalProperties: false
    RoundScore:
      type: object
      properties:
        round:
          type: integer
        points:
          type: number
        place:
          type:
          - integer
          - 'null'
        total:
          type:
          - integer
          - 'null'
        forfeited:
          type: boolean
        counted:
          type: boolean
      required:
      - counted
      - forfeited
      - place
      - points
      - round
      - total
      additionalProperties: false
    Standing:
      type: object
      properties:
        decided_by:
          type:
          - string
          - 'null'
        reason:
          type:
          - string
          - 'null'
        in_field:
          type: boolean
        disqualified:
          type: boolean
        rank:
          type:
          - integer
          - 'null'
          description: Null past `public_ranks`.
        played:
          type:
          - integer
          - 'null'
          description: Null past `public_ranks`.
        wins:
          type:
          - integer
          - 'null'
          description: Null past `public_ranks`.
        score:
          type:
          - integer
          - 'null'
          description: Null past `public_ranks`.
        head_to_head:
          type:
          - integer
          - 'null'
          description: Null past `public_ranks`.
        points:
          type:
          - number
          - 'null'
          description: Null past `public_ranks`.
        share:
          type:
          - number
          - 'null'
          description: Null past `public_ranks`.
        opponents:
          type:
          - number
          - 'null'
          description: Null past `public_ranks`.
        places:
          type:
          - array
          - 'null'
          items:
            type: integer
        player:
          $ref: '#/components/schemas/PlayerTag'
        active:
          type: boolean
        division:
          type:
          - string
          - 'null'
        team:
          type:
          - string
          - 'null'
        division_rank:
          type:
          - integer
          - 'null'
        next_cut:
          type:
          - string
          - 'null'
          enum:
          - through
          - tied
          - out
          - null
          description: On the results so far, if the next round is a cut.
        last_cut:
          description: The last cut round that they finished, which outranks their points.
          anyOf:
          - $ref: '#/components/schemas/CutResult'
          - type: 'null'
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundScore'
      required:
      - active
      - adjustments
      - decided_by
      - disqualified
      - division
      - division_rank
      - head_to_head
      - in_field
      - last_cut
      - next_cut
      - opponents
      - places
      - played
      - player
      - points
      - rank
      - reason
      - score
      - share
      - team
      - wins
      additionalProperties: false
    Standings:
      type: object
      properties:
        event:
          type: string
        final:
          type: boolean
          description: The tournament is closed.
        tiebreaks:
          type: array
          items:
            $ref: '#/components/schemas/Tiebreak'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundHeading'
        divisions:
          type: array
          items:
            type: string
        division:
          type:
          - string
          - 'null'
        count:
          type: integer
          description: Of rows, before any paging.
        ranked:
          type: integer
          description: 'How many of them have a rank: all, unless `public_ranks` is set.'
        field_size:
          type: integer
          description: How many have had a match or a bye.
        public_ranks:
          type:
          - integer
          - 'null'
          description: Set if the rows past it have no figures for this caller.
        unconfirmed:
          type: integer
          description: How many of the results that count have yet to be confirmed.
        rows:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        announcements:
          type: array
          description: Those that are up, newest first.
          items:
            $ref: '#/components/schemas/Announcement'
      required:
      - announcements
      - count
      - division
      - divisions
      - event
      - field_size
      - final
      - public_ranks
      - ranked
      - rounds
      - rows
      - tiebreaks
      - unconfirmed
      additionalProperties: false
    RankHistory:
      type: object
      properties:
        rounds:
          type: array
          items:
            type: integer
        ranks:
          type: object
          description: 'By player id: the rank after each of `rounds`, or null past `public_ranks`.'
          additionalProperties:
            type: array
            items:
              type:
              - integer
              - 'null'
      required:
      - ranks
      - rounds
      additionalProperties: false
    Award:
      type: object
      properties:
        code:
          type: string
        game:
          type: string
        game_title:
          type: string
        title:
          type: string
        about:
          type: string
        figure:
          type: number
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerTag'
      required:
      - about
      - code
      - figure
      - game
      - game_title
      - players
      - title
      additionalProperties: false
    Awards:
      type: object
      properties:
        event:
          type: string
        final:
          type: boolean
        division:
          type:
          - string
          - 'null'
        awards:
          type: array
          items:
            $ref: '#/components/schemas/Award'
      required:
      - awards
      - division
      - event
      - final
      additionalProperties: false
    RoundProgress:
      type: object
      properties:
        number:
          type: integer
        name:
          type: string
        cut:
          type: boolean
        games:
          type: array
          items:
            type: string
        tables:
          type: integer
        finished:
          type: integer
        forfeited:
          type: integer
        timer:
          anyOf:
          - $ref: '#/components/schemas/Timer'
          - type: 'null'
        open:
          type: boolean
        ended:
          type: boolean
      required:
      - cut
      - ended
      - finished
      - forfeited
      - games
      - name
      - number
      - open
      - tables
      - timer
      additionalProperties: false
    NextRound:
      type: object
      properties:
        called:
          type: string
        advance:
          type:
          - integer
          - 'null'
      required:
      - advance
      - called
      additionalProperties: false
    Hall:
      type: object
      properties:
        event:
          type: string
        closed:
          type: boolean
        standings_hidden:
          type: boolean
        has_results:
          type: boolean
        players:
          type: integer
        rounds:
          type: integer
        round:
          anyOf:
          - $ref: '#/components/schemas/RoundProgress'
          - type: 'null'
        next_round:
          anyOf:
          - $ref: '#/components/schemas/NextRound'
          - type: 'null'
        public_ranks:
          type:
          - integer
          - 'null'
        teams:
          type: integer
        announcements:
          type: array
          items:
            $ref: '#/components/schemas/Announcement'
        confirm_results:
          type: boolean
        takes_sign_ups:
          type: boolean
        rooms:
          type: array
          items:
            type: object
            additionalProperties: {}
        has_bracket:
          type: boolean
        divisions_apart:
          type: boolean
        language:
          type:
          - string
          - 'null'
      required:
      - announcements
      - closed
      - confirm_results
      - divisions_apart
      - event
      - has_bracket
      - has_results
      - language
      - next_round
      - players
      - public_ranks
      - rooms
      - round
      - rounds
      - standings_hidden
      - takes_sign_ups
      - teams
      additionalProperties: false
    Whereabouts:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PlayerTag'
        division:
          type:
          - string
          - 'null'
        table:
          type:
          - integer
          - 'null'
        bye:
          type: boolean
        room:
          type:
          - string
          - 'null'
      required:
      - bye
      - division
      - player
      - room
      - table
      additionalProperties: false
    Search:
      type: object
      properties:
        hall:
          $ref: '#/components/schemas/Hall'
        count:
          type: integer
        found:
          type: array
          items:
            $ref: '#/components/schemas/Whereabouts'
      required:
      - count
      - found
      - hall
      additionalProperties: false
    TakenSeat:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PlayerTag'
        total:
          type:
          - integer
          - 'null'
        place:
          type:
          - integer
          - 'null'
        forfeited:
          type: boolean
      required:
      - forfeited
      - place
      - player
      - total
      additionalProperties: false
    PlayerTable:
      type: object
      properties:
        number:
          type: integer
        game:
          type: string
        game_title:
          type: string
        match:
          type: string
        finished:
          type: boolean
        extra_seconds:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/TakenSeat'
        seats_hidden:
          type: boolean
        tie_breaks:
          type: array
          items:
            type: string
        confirmed:
          type:
          - boolean
          - 'null'
        room:
          type:
          - string
          - 'null'
      required:
      - confirmed
      - extra_seconds
      - finished
      - game
      - game_title
      - match
      - number
      - room
      - seats
      - seats_hidden
      - tie_breaks
      additionalProperties: false
    PlayerRound:
      type: object
      properties:
        number:
          type: integer
        name:
          type: string
        cut:
          type: boolean
        bye:
          type: boolean
        table:
          anyOf:
          - $ref: '#/components/schemas/PlayerTable'
          - type: 'null'
        open:
          type: boolean
      required:
      - bye
      - cut
      - name
      - number
      - open
      - table
      additionalProperties: false
    Neighbour:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PlayerTag'
        rank:
          type: integer
        reason:
          type:
          - string
          - 'null'
        in_field:
          type: boolean
        disqualified:
          type: boolean
      required:
      - disqualified
      - in_field
      - player
      - rank
      - reason
      additionalProperties: false
    RankAfter:
      type: object
      properties:
        round:
          type: integer
        rank:
          type: integer
      required:
      - rank
      - round
      additionalProperties: false
    Position:
      type: object
      properties:
        count:
          type: integer
        field_size:
          type: integer
        level_with:
          type: integer
        above:
          anyOf:
          - $ref: '#/components/schemas/Neighbour'
          - type: 'null'
        below:
          anyOf:
          - $ref: '#/components/schemas/Neighbour'
          - type: 'null'
        ranks:
          type: array
          items:
            $ref: '#/components/schemas/RankAfter'
        row:
          $ref: '#/components/schemas/Standing'
        tiebreaks:
          type: array
          items:
            $ref: '#/components/schemas/Tiebreak'
      required:
      - above
      - below
      - count
      - field_size
      - level_with
      - ranks
      - row
      - tiebreaks
      additionalProperties: false
    PlayerDay:
      type: object
      properties:
        hall:
          $ref: '#/components/schemas/Hall'
        player:
          $ref: '#/components/schemas/PlayerTag'
        division:
          type:
          - string
          - 'null'
        active:
          type: boolean
        disqualified:
          type: boolean
        awaits_check_in:
          type: boolean
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/PlayerRound'
        waiting:
          type: boolean
        position:
          anyOf:
          - $ref: '#/components/schemas/Position'
          - type: 'null'
      required:
      - active
      - awaits_check_in
      - disqualified
      - division
      - hall
      - player
      - position
      - rounds
      - waiting
      additionalProperties: false
    Announcements:
      type: object
      properties:
        announcements:
          type: array
          items:
            $ref: '#/components/schemas/Announcement'
      required:
      - announcements
      additionalProperties: false
    NewAnnouncement:
      type: object
      properties:
        text:
          type: string
          maxLength: 500
        room:
          type:
          - string
          - 'null'
          default: null
          minLength: 1
          maxLength: 100
          description: 'Left out: every room.'
      required:
      - text
      additionalProperties: false
    ActivitySeat:
      type: object
      properties:
        player:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        total:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        place:
          type: integer
          minimum: 1
          maximum: 16
        forfeited:
          type: boolean
      required:
      - forfeited
      - place
      - player
      - total
      additionalProperties: false
    ActivityData:
      type: object
      properties:
        tournament:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        round:
          type: integer
          minimum: 1
          maximum: 50
        table:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        match:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        revision:
          type: integer
          minimum: 0
          maximum: 10000
        status:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The match's, or `withdrawn`.
        seats:
          type: array
          minItems: 0
          maxItems: 16
          description: Empty if a correction has left the match with no result.
          items:
            $ref: '#/components/schemas/ActivitySeat'
        announcement:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        text:
          type: string
          maxLength: 500
        room:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
      required:
      - tournament
      additionalProperties: false
      description: A round's item has `round`. A match's has all from `round` to `seats`, and an announcement's
        has the last three.
    ActivityItem:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
        timestamp:
          type: string
        data:
          $ref: '#/components/schemas/ActivityData'
      required:
      - data
      - id
      - timestamp
      - type
      additionalProperties: false
    ActivityPage:
      type: object
      properties:
        activity:
          type: array
          items:
            $ref: '#/components/schemas/ActivityItem'
        cursor:
          type: string
        more:
          type: boolean
      required:
      - activity
      - cursor
      - more
      additionalProperties: false
    Attempt:
      type: object
      properties:
        at:
          type: string
        outcome:
          type: string
        status:
          type:
          - integer
          - 'null'
      required:
      - at
      - outcome
      - status
      additionalProperties: false
    Webhook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        types:
          type: array
          items:
            type: string
        active:
          type: boolean
        created_at:
          type: string
        waiting:
          type: integer
        failures:
          type: integer
        last_attempt:
          anyOf:
          - $ref: '#/components/schemas/Attempt'
          - type: 'null'
      required:
      - active
      - created_at
      - failures
      - id
      - last_attempt
      - types
      - url
      - waiting
      additionalProperties: false
    Webhooks:
      type: object
      properties:
        webhooks:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
      required:
      - webhooks
      additionalProperties: false
    NewWebhook:
      type: object
      properties:
        url:
          type: string
          maxLength: 2000
          description: It begins with http:// or https://.
        types:
          type: array
          minItems: 1
          maxItems: 7
          description: 'Left out: every type.'
          items:
            type: string
            enum:
            - round.started
            - round.finished
            - round.withdrawn
            - match.finished
            - match.corrected
            - announcement.made
            - tournament.closed
      required:
      - url
      additionalProperties: false
    CreatedWebhook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        types:
          type: array
          items:
            type: string
        active:
          type: boolean
        created_at:
          type: string
        waiting:
          type: integer
        failures:
          type: integer
        last_attempt:
          anyOf:
          - $ref: '#/components/schemas/Attempt'
          - type: 'null'
        secret:
          type: string
      required:
      - active
      - created_at
      - failures
      - id
      - last_attempt
      - secret
      - types
      - url
      - waiting
      additionalProperties: false
    WebhookEdits:
      type: object
      properties:
        active:
          type: boolean
      required:
      - active
      additionalProperties: false
    Adjustments:
      type: object
      properties:
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
      required:
      - adjustments
      additionalProperties: false
    NewAdjustment:
      type: object
      properties:
        player:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        team:
          type: string
          minLength: 1
          maxLength: 100
          description: In place of a player. It is added to the team's points.
        private:
          type: boolean
          description: Only staff see the reason.
        points:
          type: number
          minimum: -1000000.0
          maximum: 1000000.0
        reason:
          type: string
          maxLength: 500
        round:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 50
      required:
      - points
      - reason
      additionalProperties: false
    Unprintable:
      type: object
      properties:
        text:
          type: string
        characters:
          type: array
          items:
            type: string
      required:
      - characters
      - text
      additionalProperties: false
    UnprintableNames:
      type: object
      properties:
        names:
          type: array
          items:
            $ref: '#/components/schemas/Unprintable'
      required:
      - names
      additionalProperties: false
    NewPerson:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        colour:
          type: string
          enum:
          - red
          - blue
          - green
          - orange
          - purple
          - teal
          - pink
          - brown
          - olive
          - slate
          description: Of their badge. A new person gets the next one.
        id:
          type: string
          pattern: ^[0-9a-f]{24}(?![\s\S])
          description: For a client that works offline. An id in use gives that person.
      required:
      - name
      additionalProperties: false
    Person:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        colour:
          type: string
        erased:
          type: boolean
      required:
      - colour
      - erased
      - id
      - name
      additionalProperties: false
    PeoplePage:
      type: object
      properties:
        people:
          type: array
          items:
            $ref: '#/components/schemas/Person'
        next:
          type:
          - string
          - 'null'
        total:
          type: integer
      required:
      - next
      - people
      - total
      additionalProperties: false
    PersonEdits:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        colour:
          type: string
          enum:
          - red
          - blue
          - green
          - orange
          - purple
          - teal
          - pink
          - brown
          - olive
          - slate
          description: Of their badge. A new person gets the next one.
      additionalProperties: false
    Rating:
      type: object
      properties:
        mu:
          type: number
        sigma:
          type: number
        played:
          type: integer
        rating:
          type: integer
        provisional:
          type: boolean
      required:
      - mu
      - played
      - provisional
      - rating
      - sigma
      additionalProperties: false
    RatingPoint:
      type: object
      properties:
        day:
          type: string
        rating:
          type: integer
        played:
          type: integer
      required:
      - day
      - played
      - rating
      additionalProperties: false
    OwnResult:
      type: object
      properties:
        match:
          type: string
        day:
          type: string
        total:
          type: integer
        place:
          type:
          - integer
          - 'null'
        won:
          type: boolean
      required:
      - day
      - match
      - place
      - total
      - won
      additionalProperties: false
    PersonTag:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
      additionalProperties: false
    HeadToHead:
      type: object
      properties:
        person:
          $ref: '#/components/schemas/PersonTag'
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
      required:
      - drawn
      - lost
      - person
      - won
      additionalProperties: false
    GameRecord:
      type: object
      properties:
        game:
          type: string
        title:
          type:
          - string
          - 'null'
        played:
          type: integer
        wins:
          type: integer
        lowest_wins:
          type: boolean
        best:
          anyOf:
          - $ref: '#/components/schemas/OwnResult'
          - type: 'null'
        against:
          type: array
          items:
            $ref: '#/components/schemas/HeadToHead'
        rating:
          anyOf:
          - $ref: '#/components/schemas/Rating'
          - type: 'null'
        history:
          type: array
          items:
            $ref: '#/components/schemas/RatingPoint'
        matches:
          type: array
          items:
            $ref: '#/components/schemas/OwnResult'
      required:
      - against
      - best
      - game
      - history
      - lowest_wins
      - matches
      - played
      - rating
      - title
      - wins
      additionalProperties: false
    PersonRecord:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        colour:
          type: string
        erased:
          type: boolean
        played:
          type: integer
        wins:
          type: integer
        rating:
          anyOf:
          - $ref: '#/components/schemas/Rating'
          - type: 'null'
        history:
          type: array
          items:
            $ref: '#/components/schemas/RatingPoint'
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameRecord'
        merged:
          type: array
          items:
            $ref: '#/components/schemas/PersonTag'
      required:
      - colour
      - erased
      - games
      - history
      - id
      - merged
      - name
      - played
      - rating
      - wins
      additionalProperties: false
    PastSeat:
      type: object
      properties:
        name:
          type: string
        person:
          type:
          - string
          - 'null'
        total:
          type: integer
        place:
          type:
          - integer
          - 'null'
        forfeited:
          type: boolean
      required:
      - forfeited
      - name
      - person
      - place
      - total
      additionalProperties: false
    PastMatch:
      type: object
      properties:
        game:
          type: string
        title:
          type:
          - string
          - 'null'
        id:
          type: string
        played_at:
          type: string
        tournament:
          type:
          - string
          - 'null'
        event:
          type:
          - string
          - 'null'
        player:
          type:
          - string
          - 'null'
        notes:
          type:
          - string
          - 'null'
        won:
          type: boolean
        seats:
          type: array
          items:
            $ref: '#/components/schemas/PastSeat'
      required:
      - event
      - game
      - id
      - notes
      - played_at
      - player
      - seats
      - title
      - tournament
      - won
      additionalProperties: false
    PastMatches:
      type: object
      properties:
        matches:
          type: array
          items:
            $ref: '#/components/schemas/PastMatch'
        next:
          type:
          - string
          - 'null'
      required:
      - matches
      - next
      additionalProperties: false
    NamedMatches:
      type: object
      properties:
        matches:
          type: array
          items:
            type: string
      required:
      - matches
      additionalProperties: false
    MatchIds:
      type: object
      properties:
        matches:
          type: array
          minItems: 0
          maxItems: 2000
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
      required:
      - matches
      additionalProperties: false
    Merge:
      type: object
      properties:
        into:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The person who stays.
      required:
      - into
      additionalProperties: false
    DeletedPerson:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        colour:
          type: string
        erased:
          type: boolean
        backups:
          type: integer
      required:
      - backups
      - colour
      - erased
      - id
      - name
      additionalProperties: false
    RatingRow:
      type: object
      properties:
        mu:
          type: number
        sigma:
          type: number
        played:
          type: integer
        rating:
          type: integer
        provisional:
          type: boolean
        person:
          $ref: '#/components/schemas/PersonTag'
        colour:
          type: string
        erased:
          type: boolean
      required:
      - colour
      - erased
      - mu
      - person
      - played
      - provisional
      - rating
      - sigma
      additionalProperties: false
    Ratings:
      type: object
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/RatingRow'
        enabled:
          type: boolean
      required:
      - enabled
      - rows
      additionalProperties: false
    WinsRow:
      type: object
      properties:
        rank:
          type: integer
        person:
          $ref: '#/components/schemas/PersonTag'
        colour:
          type: string
        played:
          type: integer
        wins:
          type: integer
      required:
      - colour
      - person
      - played
      - rank
      - wins
      additionalProperties: false
    PlayedGame:
      type: object
      properties:
        game:
          type: string
        title:
          type:
          - string
          - 'null'
      required:
      - game
      - title
      additionalProperties: false
    Wins:
      type: object
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/WinsRow'
        games:
          type: array
          items:
            $ref: '#/components/schemas/PlayedGame'
      required:
      - games
      - rows
      additionalProperties: false
    ClubSettings:
      type: object
      properties:
        ratings:
          type: boolean
      required:
      - ratings
      additionalProperties: false
    ClubEdits:
      type: object
      properties:
        ratings:
          type: boolean
      required:
      - ratings
      additionalProperties: false
    NewSeason:
      type: object
      properties:
        public_names:
          type: string
          enum:
          - full
          - initial
          - number
          description: 'For all but staff: whole, with an initial, or as Player 12.'
        public_ranks:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
          description: 'The last rank that all but staff see, ties included. None: every rank.'
        name:
          type: string
          minLength: 1
          maxLength: 100
        points:
          anyOf:
          - type: string
            enum:
            - even
            - event
          - type: array
            items:
              type: number
            minItems: 1
          description: A list by place, with 0 past its end; `even`, from 60 down to 0 over all who played;
            or `event`, each event's own points.
        best_of:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 500
          description: 'None: every event counts.'
        tiebreaks:
          type: array
          minItems: 0
          maxItems: 5
          items:
            type: string
            enum:
            - places
            - wins
            - total
            - played
            - head_to_head
        language:
          type:
          - string
          - 'null'
          pattern: ^[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,2}$(?!\n)
          description: 'Of printouts and the projector, such as de or es-MX. None: English.'
        rating_charts:
          type: boolean
          description: Show the public its people's ratings, if those are on.
      required:
      - name
      additionalProperties: false
    KeptResult:
      type: object
      properties:
        person:
          type: string
        name:
          type: string
        place:
          type: integer
        points:
          type:
          - number
          - 'null'
          minimum: -1000000.0
          maximum: 1000000.0
      required:
      - name
      - person
      - place
      - points
      additionalProperties: false
    Guest:
      type: object
      properties:
        player:
          type: string
        name:
          type: string
        namesakes:
          type: array
          items:
            $ref: '#/components/schemas/PersonTag'
      required:
      - name
      - namesakes
      - player
      additionalProperties: false
    Night:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        date:
          type:
          - string
          - 'null'
        tournament:
          type:
          - string
          - 'null'
        status:
          type: string
        players:
          type: integer
        results:
          type: array
          items:
            $ref: '#/components/schemas/KeptResult'
        guests:
          type: array
          items:
            $ref: '#/components/schemas/Guest'
      required:
      - date
      - guests
      - id
      - name
      - players
      - results
      - status
      - tournament
      additionalProperties: false
    SeasonSetUp:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        best_of:
          type:
          - integer
          - 'null'
        tiebreaks:
          type: array
          items:
            type: string
        rating_charts:
          type: boolean
        events:
          type: array
          items:
            $ref: '#/components/schemas/Night'
        public_names:
          type: string
        public_ranks:
          type:
          - integer
          - 'null'
        language:
          type:
          - string
          - 'null'
        points:
          anyOf:
          - type: string
            enum:
            - even
            - event
          - type: array
            items:
              type: number
            minItems: 1
          description: A list by place, with 0 past its end; `even`, from 60 down to 0 over all who played;
            or `event`, each event's own points.
      required:
      - best_of
      - events
      - id
      - language
      - name
      - points
      - public_names
      - public_ranks
      - rating_charts
      - tiebreaks
      additionalProperties: false
    SeasonSummary:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        events:
          type: integer
      required:
      - events
      - id
      - name
      additionalProperties: false
    Seasons:
      type: object
      properties:
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/SeasonSummary'
      required:
      - seasons
      additionalProperties: false
    SeasonEdits:
      type: object
      properties:
        public_names:
          type: string
          enum:
          - full
          - initial
          - number
          description: 'For all but staff: whole, with an initial, or as Player 12.'
        public_ranks:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
          description: 'The last rank that all but staff see, ties included. None: every rank.'
        name:
          type: string
          minLength: 1
          maxLength: 100
        points:
          anyOf:
          - type: string
            enum:
            - even
            - event
          - type: array
            items:
              type: number
            minItems: 1
          description: A list by place, with 0 past its end; `even`, from 60 down to 0 over all who played;
            or `event`, each event's own points.
        best_of:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 500
          description: 'None: every event counts.'
        tiebreaks:
          type: array
          minItems: 0
          maxItems: 5
          items:
            type: string
            enum:
            - places
            - wins
            - total
            - played
            - head_to_head
        language:
          type:
          - string
          - 'null'
          pattern: ^[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,2}$(?!\n)
          description: 'Of printouts and the projector, such as de or es-MX. None: English.'
        rating_charts:
          type: boolean
          description: Show the public its people's ratings, if those are on.
      additionalProperties: false
    GivenResult:
      type: object
      properties:
        person:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        place:
          type: integer
          minimum: 1
          maximum: 10000
          description: As in 1, 2, 2, 4.
        points:
          type:
          - number
          - 'null'
          minimum: -1000000.0
          maximum: 1000000.0
          description: Used if the season's points are `event`.
      required:
      - person
      - place
      additionalProperties: false
    NewNight:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        date:
          type:
          - string
          - 'null'
          format: date
        results:
          type: array
          minItems: 1
          maxItems: 10000
          items:
            $ref: '#/components/schemas/GivenResult'
        tournament:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      additionalProperties: false
      description: Either a `tournament`, or the `name` and `results` of a night that was kept elsewhere.
    NightEdits:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        date:
          type:
          - string
          - 'null'
          format: date
        results:
          type: array
          minItems: 1
          maxItems: 10000
          items:
            $ref: '#/components/schemas/GivenResult'
      additionalProperties: false
    NightLine:
      type: object
      properties:
        place:
          type: integer
        name:
          type: string
        person:
          type:
          - string
          - 'null'
        points:
          type: number
        disqualified:
          type: boolean
      required:
      - disqualified
      - name
      - person
      - place
      - points
      additionalProperties: false
    CountedNight:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        date:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/NightLine'
        unranked:
          type: array
          items:
            type: string
      required:
      - date
      - id
      - name
      - results
      - unranked
      additionalProperties: false
    DayRating:
      type: object
      properties:
        day:
          type: string
        rating:
          type: integer
      required:
      - day
      - rating
      additionalProperties: false
    RatingChart:
      type: object
      properties:
        person:
          $ref: '#/components/schemas/PersonTag'
        points:
          type: array
          items:
            $ref: '#/components/schemas/DayRating'
        provisional:
          type: boolean
      required:
      - person
      - points
      - provisional
      additionalProperties: false
    NightScore:
      type: object
      properties:
        event:
          type: string
        place:
          type: integer
        points:
          type: number
        counted:
          type: boolean
        disqualified:
          type: boolean
      required:
      - counted
      - disqualified
      - event
      - place
      - points
      additionalProperties: false
    SeasonRow:
      type: object
      properties:
        person:
          $ref: '#/components/schemas/PersonTag'
        decided_by:
          type:
          - string
          - 'null'
        events:
          type: array
          items:
            $ref: '#/components/schemas/NightScore'
        rank:
          type:
          - integer
          - 'null'
          description: Null past `public_ranks`.
        played:
          type:
          - integer
          - 'null'
          description: Null past `public_ranks`.
        wins:
          type:
          - integer
          - 'null'
          description: Null past `public_ranks`.
        points:
          type:
          - number
          - 'null'
          description: Null past `public_ranks`.
      required:
      - decided_by
      - events
      - person
      - played
      - points
      - rank
      - wins
      additionalProperties: false
    Season:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        events:
          type: array
          items:
            $ref: '#/components/schemas/CountedNight'
        charts:
          type: array
          items:
            $ref: '#/components/schemas/RatingChart'
        public_ranks:
          type:
          - integer
          - 'null'
        unranked:
          type: array
          items:
            $ref: '#/components/schemas/PersonTag'
        language:
          type:
          - string
          - 'null'
        rows:
          type: array
          items:
            $ref: '#/components/schemas/SeasonRow'
        rules:
          $ref: '#/components/schemas/SeasonEdits'
        tiebreaks:
          type: array
          items:
            $ref: '#/components/schemas/Tiebreak'
      required:
      - charts
      - events
      - id
      - language
      - name
      - public_ranks
      - rows
      - rules
      - tiebreaks
      - unranked
      additionalProperties: false
    Link:
      type: object
      properties:
        player:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        person:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: 'None: add a new person of the player''s name.'
      required:
      - player
      additionalProperties: false
    Links:
      type: object
      properties:
        links:
          type: array
          minItems: 1
          maxItems: 10000
          items:
            $ref: '#/components/schemas/Link'
      required:
      - links
      additionalProperties: false
    CopyWishes:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          default: null
          minLength: 1
          maxLength: 100
          description: The same if left out.
        date:
          type:
          - string
          - 'null'
          default: null
          format: date
        players:
          type: boolean
          default: true
          description: Copy the roster, with its people.
        seasons:
          type: boolean
          default: true
          description: Put it in the same seasons.
      additionalProperties: false
    ImportedNight:
      type: object
      properties:
        name:
          type: string
        date:
          type:
          - string
          - 'null'
        players:
          type: integer
        matches:
          type: integer
        status:
          type: string
      required:
      - date
      - matches
      - name
      - players
      - status
      additionalProperties: false
    ImportedName:
      type: object
      properties:
        name:
          type: string
        person:
          type:
          - string
          - 'null'
        new:
          type: boolean
      required:
      - name
      - new
      - person
      additionalProperties: false
    ImportedGame:
      type: object
      properties:
        title:
          type: string
        lowest_wins:
          type: boolean
      required:
      - lowest_wins
      - title
      additionalProperties: false
    SkippedLine:
      type: object
      properties:
        line:
          type: integer
        text:
          type: string
        reason:
          type: string
      required:
      - line
      - reason
      - text
      additionalProperties: false
    SeasonImport:
      type: object
      properties:
        layout:
          type: string
        cells:
          type:
          - string
          - 'null'
        events:
          type: array
          items:
            $ref: '#/components/schemas/ImportedNight'
        people:
          type: array
          items:
            $ref: '#/components/schemas/ImportedName'
        games:
          type: array
          items:
            $ref: '#/components/schemas/ImportedGame'
        notes:
          type: array
          items:
            type: string
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedLine'
        sheet:
          type:
          - string
          - 'null'
        sheets:
          type: array
          items:
            type: string
        encoding:
          type:
          - string
          - 'null'
      required:
      - cells
      - encoding
      - events
      - games
      - layout
      - notes
      - people
      - sheet
      - sheets
      - skipped
      additionalProperties: false
    TeamRow:
      type: object
      properties:
        rank:
          type:
          - integer
          - 'null'
        team:
          type: string
        points:
          type:
          - number
          - 'null'
        members:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerTag'
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
      required:
      - adjustments
      - members
      - players
      - points
      - rank
      - team
      additionalProperties: false
    TeamStandings:
      type: object
      properties:
        event:
          type: string
        final:
          type: boolean
        has_results:
          type: boolean
        system:
          type: string
        best:
          type:
          - integer
          - 'null'
        explanation:
          type: string
        rows:
          type: array
          items:
            $ref: '#/components/schemas/TeamRow'
      required:
      - best
      - event
      - explanation
      - final
      - has_results
      - rows
      - system
      additionalProperties: false
    SeedingSource:
      type: object
      properties:
        game:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: 'An id from `GET /games`. Left out: all games.'
        title:
          type: string
          maxLength: 100
          description: 'With `game`: only the matches of this title, or if empty, of none.'
        season:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: 'An id from `GET /seasons`. Left out: the ratings.'
      additionalProperties: false
    BracketSeat:
      type: object
      properties:
        player:
          anyOf:
          - $ref: '#/components/schemas/PlayerTag'
          - type: 'null'
        seed:
          type:
          - integer
          - 'null'
        total:
          type:
          - integer
          - 'null'
        forfeited:
          type: boolean
        ahead:
          type: boolean
      required:
      - ahead
      - forfeited
      - player
      - seed
      - total
      additionalProperties: false
    BracketTable:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/BracketSeat'
        number:
          type:
          - integer
          - 'null'
        room:
          type:
          - string
          - 'null'
        bye:
          type: boolean
        finished:
          type: boolean
        feeds:
          type: array
          items:
            type: integer
      required:
      - bye
      - feeds
      - finished
      - number
      - room
      - seats
      additionalProperties: false
    BracketRound:
      type: object
      properties:
        number:
          type: integer
        name:
          type: string
        tables:
          type: array
          items:
            $ref: '#/components/schemas/BracketTable'
        third_place:
          anyOf:
          - $ref: '#/components/schemas/BracketTable'
          - type: 'null'
      required:
      - name
      - number
      - tables
      - third_place
      additionalProperties: false
    Bracket:
      type: object
      properties:
        division:
          type:
          - string
          - 'null'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/BracketRound'
        part:
          type: integer
        parts:
          type: integer
      required:
      - division
      - part
      - parts
      - rounds
      additionalProperties: false
    Brackets:
      type: object
      properties:
        event:
          type: string
        brackets:
          type: array
          items:
            $ref: '#/components/schemas/Bracket'
      required:
      - brackets
      - event
      additionalProperties: false
    CertificateDesign:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
        wording:
          type:
          - string
          - 'null'
        date:
          type:
          - string
          - 'null'
        signed_by:
          type:
          - string
          - 'null'
        border:
          type: string
        logo:
          type:
          - string
          - 'null'
      required:
      - border
      - date
      - logo
      - name
      - signed_by
      - wording
      additionalProperties: false
    DesignEdits:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Of the school or club.
        wording:
          type:
          - string
          - 'null'
          maxLength: 500
          description: A sentence below the player's name.
        date:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'As it is to be printed. None: the event''s.'
        signed_by:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Below the line to sign on.
        border:
          type: string
          enum:
          - classic
          - stars
          - bunting
          - winter
      additionalProperties: false
    Backup:
      type: object
      properties:
        name:
          type: string
        folder:
          type: string
        reason:
          type: string
        bytes:
          type: integer
        made_at:
          type: string
      required:
      - bytes
      - folder
      - made_at
      - name
      - reason
      additionalProperties: false
    Backups:
      type: object
      properties:
        folder:
          type: string
        warning:
          type:
          - string
          - 'null'
        backups:
          type: array
          items:
            $ref: '#/components/schemas/Backup'
        minutes:
          type: number
          description: '0: none are automatic.'
      required:
      - backups
      - folder
      - minutes
      - warning
      additionalProperties: false
    KeyScope:
      type: object
      properties:
        id:
          type: string
        role:
          type: string
          enum:
          - admin
          - home
          - organiser
          - scorer
          - table
          - match
          - player
        tournament:
          type:
          - string
          - 'null'
        table:
          type:
          - integer
          - 'null'
        match:
          type:
          - string
          - 'null'
        name:
          type:
          - string
          - 'null'
        epoch:
          type:
          - string
          - 'null'
        can:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - results
            - check_in
            - time
            - penalties
            - read
        room:
          type:
          - string
          - 'null'
        player:
          type:
          - string
          - 'null'
      required:
      - can
      - epoch
      - id
      - match
      - name
      - player
      - role
      - room
      - table
      - tournament
      additionalProperties: false
    Keys:
      type: object
      properties:
        keys:
          type: array
          items:
            $ref: '#/components/schemas/Key'
      required:
      - keys
      additionalProperties: false
    NewScorer:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: Shown in each match's history.
        can:
          type: array
          minItems: 1
          maxItems: 10
          description: '`results` if left out.'
          items:
            type: string
            enum:
            - results
            - check_in
            - time
            - penalties
            - read
        room:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The name of one of the tournament's rooms.
      required:
      - name
      additionalProperties: false
    Addresses:
      type: object
      properties:
        url:
          type: string
          description: The one in links and QR codes.
        local_only:
          type: boolean
          description: '`url` works only on the server''s own machine.'
        others:
          type: array
          description: On the machine's other networks, if it listens on them all.
          items:
            type: string
      required:
      - local_only
      - others
      - url
      additionalProperties: false
    QrRequest:
      type: object
      properties:
        link:
          type: string
          maxLength: 500
          description: A link to this server, or a path on it such as `/e/ID`.
      required:
      - link
      additionalProperties: false
    QrCode:
      type: object
      properties:
        url:
          type: string
          description: What the code holds.
        svg:
          type: string
          description: Black on white, of any size.
      required:
      - svg
      - url
      additionalProperties: false
    JobProgress:
      type: object
      properties:
        step:
          type: string
          description: Such as waiting, working, reading, checking, drawing or storing.
        done:
          type: integer
        total:
          type:
          - integer
          - 'null'
          description: Null while it is not known.
      required:
      - done
      - step
      - total
      additionalProperties: false
    Health:
      type: object
      properties:
        status:
          type: string
        release:
          type: string
        database_damaged:
          type: boolean
          description: There, and true, once damage is found. Restore a backup.
      required:
      - release
      - status
      additionalProperties: false
    DiceOptions:
      type: object
      properties:
        target:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000
          title: Target
          description: The banked total that ends the match.
        equal_turns:
          type: boolean
          default: false
          title: Equal turns
          description: Finish the round once the target is reached; the highest total wins.
        six_one:
          type: string
          default: bust
          enum:
          - bust
          - bank
          title: A 6 and a 1
          description: Whether it busts, as a seven, or banks, as a single 1.
      additionalProperties: false
    GroveOptions:
      type: object
      properties:
        unique_cards:
          type: boolean
          default: true
          title: Unique cards
          description: Refuse a name that is entered twice.
      additionalProperties: false
    PointsOptions:
      type: object
      properties:
        title:
          type: string
          default: Points
          minLength: 1
          maxLength: 100
          title: Game
          description: The name of the game that is played.
        lowest_wins:
          type: boolean
          default: false
          title: Lowest wins
          description: The lowest total takes first place.
      additionalProperties: false
    Error:
      type: object
      deprecated: true
    PaginationMetadata:
      type: object
      deprecated: true
  responses:
    Problem:
      description: A refusal.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  parameters:
    IfNoneMatch:
      name: If-None-Match
      description: The ETag of an earlier answer.
      schema:
        type: string
      in: header
    IfMatch:
      name: If-Match
      description: Refuse with 412 unless this is still the ETag.
      schema:
        type: string
      in: header
    ProgressId:
      name: Progress-Id
      description: A random id, by which `GET /progress/{progress}` follows this.
      schema:
        type: string
      in: header
    IdempotencyKey:
      name: Idempotency-Key
      description: A repeat of the request creates nothing more.
      schema:
        type: string
      in: header
    Lang:
      name: lang
      description: 'Translates the answer: `de`, `es`, `fr`, `en`, or a language that the server adds.'
      schema:
        type: string
        examples:
        - de
      in: query
  securitySchemes:
    key:
      type: http
      scheme: bearer
