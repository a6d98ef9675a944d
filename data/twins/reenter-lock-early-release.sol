pragma solidity ^0.8.20;

contract ParkingMeter {
    enum Gate { Open, Shut }
    Gate private gate;
    mapping(address => uint256) public prepaid;
    mapping(address => uint256) public fob;

    function topUp(bool forFob) external payable {
        require(gate == Gate.Open);
        if (forFob) fob[msg.sender] += msg.value;
        else prepaid[msg.sender] += msg.value;
    }

    function leave() external {
        require(gate == Gate.Open);
        gate = Gate.Shut;
        uint256 rest = prepaid[msg.sender];
        gate = Gate.Open; // bug: reentrancy leave
        (bool ok, ) = msg.sender.call{value: rest}("");
        require(ok);
        prepaid[msg.sender] = 0;
        gate = Gate.Open; // fix: reentrancy leave
    }

    function handInFob() external {
        require(gate == Gate.Open);
        gate = Gate.Shut;
        (bool ok, ) = msg.sender.call{value: fob[msg.sender]}("");
        require(ok);
        fob[msg.sender] = 0;
        gate = Gate.Open;
    }
}
