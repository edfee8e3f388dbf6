-- Whatever can change how a result counts puts it in rank_queue, in the same transaction, cascades included.
CREATE FUNCTION queue_result() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF TG_OP = 'DELETE' THEN
		INSERT INTO rank_queue (challenge_id, player_id) VALUES (OLD.challenge_id, OLD.player_id);
	ELSE
		INSERT INTO rank_queue (challenge_id, player_id) VALUES (NEW.challenge_id, NEW.player_id);
	END IF;
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER queue_new_result AFTER INSERT ON results
	FOR EACH ROW WHEN (NEW.standing = 'ranked') EXECUTE FUNCTION queue_result();
--> statement-breakpoint
CREATE TRIGGER queue_changed_result AFTER UPDATE OR DELETE ON results
	FOR EACH ROW EXECUTE FUNCTION queue_result();
--> statement-breakpoint
CREATE FUNCTION queue_player() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO rank_queue (challenge_id, player_id)
	SELECT challenge_id, player_id FROM attempts WHERE player_id = NEW.id AND status = 'solved';
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER queue_banned_player AFTER UPDATE OF banned_at ON players
	FOR EACH ROW EXECUTE FUNCTION queue_player();
--> statement-breakpoint
CREATE FUNCTION queue_challenge() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO rank_queue (challenge_id, player_id)
	SELECT challenge_id, player_id FROM attempts WHERE challenge_id = NEW.id AND status = 'solved';
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER queue_voided_challenge AFTER UPDATE OF void_reason ON challenges
	FOR EACH ROW EXECUTE FUNCTION queue_challenge();
--> statement-breakpoint
INSERT INTO rank_queue (challenge_id, player_id) SELECT challenge_id, player_id FROM results WHERE standing = 'ranked';
