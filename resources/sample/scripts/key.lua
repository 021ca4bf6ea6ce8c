return {
  OnTouch = function(self, action)
    local pilot = action.sender and action.sender.Pilot
    if pilot then
      pilot.keys = pilot.keys + 1
      print("You have the key. Now find the gate.")
      self.entity:destroy()
    end
  end,
}
