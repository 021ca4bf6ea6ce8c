-- What a script prints is shown above the viewport.
return {
  activate = function(self)
    if self.outcome == "playing" then
      print("Shoot Warden, take its key, and fly through the gate. Mind the mines.")
    end
  end,

  OnWin = function(self)
    if self.outcome == "playing" then
      self.outcome = "won"
      print(("You have won, with %.0f health left!"):format(self.entity.Health.health))
    end
  end,

  OnDying = function(self)
    if self.outcome == "playing" then
      self.outcome = "lost"
      print("Your ship is lost. Stop, and play again.")
    end
  end,
}
