import type { Migration } from "../Store.ts"

/** The outbox's own tables and functions. Append only. */
export const migrations: ReadonlyArray<Migration> = [
  {
    name: "outbox",
    statements: [
      // One row holds the messages that were stored together, one to a line: see lines.ts.
      `CREATE TABLE outbox (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        enqueued_at timestamptz NOT NULL DEFAULT clock_timestamp(),
        messages integer NOT NULL,
        weight integer NOT NULL,
        token uuid,
        lines text NOT NULL
      )`,
      // A row lives for milliseconds, so compressing it is wasted work.
      `ALTER TABLE outbox ALTER lines SET STORAGE EXTERNAL`,
      `CREATE TABLE outbox_delayed (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        due_at timestamptz NOT NULL,
        unrouted boolean NOT NULL,
        weight integer NOT NULL,
        line text NOT NULL
      )`,
      `CREATE INDEX outbox_delayed_due ON outbox_delayed (due_at, id)`,
      `CREATE TABLE outbox_lease (id integer PRIMARY KEY CHECK (id = 1), owner uuid, until timestamptz NOT NULL)`,
      `INSERT INTO outbox_lease VALUES (1, NULL, now())`,

      `CREATE TABLE inbox (
        message_id uuid NOT NULL,
        sent_at bigint,
        aging_since timestamptz,
        consumer text COLLATE "C" NOT NULL,
        PRIMARY KEY (message_id, consumer)
      )`,
      `CREATE INDEX inbox_aging ON inbox (aging_since)`,
      // What pruning leaves of a record is 8 bytes, so a late repeat is known for what it is, and nothing else is
      // mistaken for one.
      `CREATE TABLE inbox_pruned (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        consumer text COLLATE "C" NOT NULL,
        first_sent_at bigint NOT NULL,
        last_sent_at bigint NOT NULL,
        fingerprints bigint[] NOT NULL
      )`,
      `CREATE INDEX inbox_pruned_range ON inbox_pruned (consumer, last_sent_at, first_sent_at)`,

      // A row with no due_at is a dead letter. With an owner, due_at is the end of the lease.
      `CREATE TABLE inbox_held (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        consumer text COLLATE "C" NOT NULL,
        message_id uuid,
        address text,
        body bytea NOT NULL,
        attempts integer NOT NULL,
        crashes integer NOT NULL,
        error text,
        held_at timestamptz NOT NULL DEFAULT now(),
        due_at timestamptz,
        owner uuid,
        UNIQUE (consumer, message_id)
      )`,
      `CREATE INDEX inbox_held_due ON inbox_held (consumer, due_at, id)`,

      // Stores a parcel, and takes the lease if nobody has it. For the lease's owner it also lists what is pending.
      // These tables swing between empty and huge, and a plan that was cached at one size must do at the other:
      // hence enable_seqscan, here and below.
      `CREATE FUNCTION outbox_append(
        size integer, load integer, first uuid, body text, me uuid, lease interval, OUT parcel text, OUT earlier text
      ) LANGUAGE plpgsql SET search_path FROM CURRENT SET enable_seqscan = off SET jit = off
      SET plan_cache_mode = force_generic_plan AS $$
      DECLARE
        pending bigint[];
      BEGIN
        IF NOT EXISTS (SELECT FROM outbox_lease WHERE id = 1 AND owner = me AND until > now()) THEN
          UPDATE outbox_lease SET owner = me, until = now() + lease
          WHERE id = (SELECT id FROM outbox_lease WHERE id = 1 AND owner IS NULL FOR UPDATE SKIP LOCKED);
          IF NOT FOUND THEN
            me := NULL;
          END IF;
        END IF;
        IF me IS NOT NULL THEN
          pending := ARRAY(SELECT id FROM outbox ORDER BY id LIMIT 32);
          earlier := CASE WHEN cardinality(pending) < 32 THEN array_to_string(pending, ',') END;
        END IF;
        INSERT INTO outbox (messages, weight, token, lines) VALUES (size, load, first, body) RETURNING id INTO parcel;
      END $$`,

      // The look at inbox_pruned must follow the insert, which waits for any pruning of the same record.
      `CREATE FUNCTION inbox_record(reader text, ids uuid[], sent bigint[], earliest bigint)
      RETURNS TABLE (seen_id text, verdict text)
      LANGUAGE plpgsql SET search_path FROM CURRENT SET enable_seqscan = off SET jit = off
      SET plan_cache_mode = force_generic_plan AS $$
      DECLARE
        fresh uuid[];
      BEGIN
        WITH recorded AS (
          INSERT INTO inbox (message_id, sent_at, aging_since, consumer)
          SELECT m.id, m.at, CASE WHEN m.at IS NOT NULL THEN greatest(now(), to_timestamp(m.at / 1000)) END, reader
          FROM unnest(ids, sent) AS m (id, at)
          ON CONFLICT DO NOTHING
          RETURNING message_id
        )
        SELECT coalesce(array_agg(message_id), '{}') INTO fresh FROM recorded;
        IF cardinality(fresh) < cardinality(ids) THEN
          RETURN QUERY SELECT id::text, 'duplicate' FROM (SELECT unnest(ids) EXCEPT SELECT unnest(fresh)) AS d (id);
        END IF;

        IF EXISTS (SELECT FROM inbox_pruned WHERE consumer = reader AND last_sent_at >= earliest) THEN
          RETURN QUERY
          DELETE FROM inbox WHERE consumer = reader AND message_id = ANY (fresh) AND EXISTS (
            SELECT FROM inbox_pruned p
            WHERE p.consumer = reader AND p.last_sent_at >= inbox.sent_at AND p.first_sent_at <= inbox.sent_at
              AND uuid_hash_extended(inbox.message_id, 0) = ANY (p.fingerprints)
            OFFSET 0
          )
          RETURNING message_id::text, 'pruned';
        END IF;
      END $$`,

      `CREATE FUNCTION enqueue(
        type text, message json, key text DEFAULT NULL, delay interval DEFAULT '0', headers json DEFAULT '{}',
        optional boolean DEFAULT false
      ) RETURNS uuid LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
      DECLARE
        message_id uuid := gen_random_uuid();
        payload text := translate(message::text, E'\\t\\n\\r', '   ');
        bytes integer := octet_length(payload) + coalesce(octet_length(key), 0) + coalesce(octet_length(headers::text), 0);
        line text;
      BEGIN
        IF type IS NULL OR length(type) > 200 OR type !~ '^[A-Za-z0-9_.+-]+:[A-Za-z0-9_.+-]+$' THEN
          RAISE invalid_parameter_value USING MESSAGE = format('A type is written Namespace:Name, not %L', type);
        END IF;
        IF json_typeof(message) IS DISTINCT FROM 'object' OR json_typeof(headers) <> 'object' THEN
          RAISE invalid_parameter_value USING MESSAGE = 'The message and the headers must be JSON objects';
        END IF;
        IF bytes > 1048576 THEN
          RAISE program_limit_exceeded USING MESSAGE = format('The message is %s bytes, and the limit is 1048576', bytes);
        END IF;
        line := concat_ws(
          E'\\t', message_id, type, coalesce(optional, false)::integer,
          floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint, message_id, '',
          coalesce(to_json(key)::text, 'null'),
          (SELECT coalesce(json_object_agg(h.key, h.value)::text, '{}') FROM json_each_text(headers) h WHERE h.value IS NOT NULL),
          payload
        );
        IF delay > interval '0' THEN
          INSERT INTO outbox_delayed (due_at, unrouted, weight, line)
          VALUES (clock_timestamp() + delay, false, 1 + bytes / 2048, line);
        ELSE
          INSERT INTO outbox (messages, weight, lines) VALUES (1, 1 + bytes / 2048, line);
        END IF;
        RETURN message_id;
      END $$`,
    ],
  },
  {
    name: "turns",
    statements: [
      `DROP FUNCTION IF EXISTS outbox_turn, outbox_conflict`,

      // A turn needs no sync: if it is lost, its messages are sent again. A form feed parts the parcels that it
      // claims. Each is its id, its weight, its token and, unless the relay has them, its messages, one to a line.
      `CREATE FUNCTION outbox_turn(
        me uuid, lease interval, done int8multirange, in_flight int8multirange, room integer, cached uuid[],
        OUT state text, OUT claimed integer, OUT parcels text
      ) LANGUAGE plpgsql SET search_path FROM CURRENT SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off
      SET plan_cache_mode = force_generic_plan AS $$
      DECLARE
        holder outbox_lease;
        ids int8range;
      BEGIN
        claimed := 0;
        PERFORM set_config('synchronous_commit', 'off', true);
        FOR ids IN SELECT unnest(done) LOOP
          DELETE FROM outbox WHERE id >= lower(ids) AND id < upper(ids);
        END LOOP;
        SELECT * INTO holder FROM outbox_lease WHERE id = 1;
        IF holder.owner <> me AND holder.until > now() THEN
          state := 'held';
          RETURN;
        END IF;

        IF isempty(in_flight) AND (room = 0 OR (SELECT min(id) FROM outbox) IS NULL) THEN
          IF holder.owner = me OR (holder.owner IS NOT NULL AND room > 0) THEN
            UPDATE outbox_lease SET owner = NULL WHERE id = 1 AND owner = holder.owner AND until = holder.until;
          END IF;
          state := 'free';
          RETURN;
        END IF;

        state := CASE WHEN holder.owner <> me THEN 'seized' ELSE 'mine' END;
        IF holder.owner IS DISTINCT FROM me OR holder.until < now() + lease * 0.75 THEN
          UPDATE outbox_lease SET owner = me, until = now() + lease
          WHERE id = 1 AND (owner IS NULL OR owner = me OR until <= now());
          IF NOT FOUND THEN
            state := 'held';
            RETURN;
          END IF;
        END IF;

        SELECT coalesce(sum(weight), 0), string_agg(
          concat(id, E'\\n', weight, E'\\n', token, CASE WHEN token = ANY (cached) THEN '' ELSE E'\\n' || lines END),
          E'\\f' ORDER BY id
        ) INTO claimed, parcels
        FROM (
          SELECT id, weight, token, lines, sum(weight) OVER (ORDER BY id ROWS UNBOUNDED PRECEDING) - weight AS before
          FROM outbox WHERE NOT in_flight @> id ORDER BY id LIMIT room
        ) pending WHERE before < room;
        -- The turn commits only once its row is sent. A relay that freezes before it has read that must not keep
        -- the lock on the lease, so its connection lasts no longer than the lease does.
        IF claimed > 16 AND inet_client_port() IS NOT NULL THEN
          PERFORM set_config('tcp_user_timeout', (extract(epoch FROM lease) * 1000)::integer::text, true);
        END IF;
      END $$`,

      `CREATE FUNCTION outbox_expect(holds boolean) RETURNS boolean LANGUAGE plpgsql AS $$
      BEGIN
        IF holds THEN
          RETURN true;
        END IF;
        RAISE serialization_failure USING MESSAGE = 'What a batch was decided on has changed, so it will run again';
      END $$`,
    ],
  },
]
